import { shareOf } from '../evidence.js';
import { isDivider, isHeading, withoutHeadingMarks } from '../headings.js';
import { headsNumbers, headsRowNumbers, namesColumns, namesOnlyColumn } from './header.js';
import { filledCells, type Row } from './table.js';

export type Aside = 'rowTitle' | 'rowPreamble' | 'rowHeader' | 'rowSection';

/** A table's rows, sorted into those that are meant as cards and the others. */
export interface Outline {
  readonly title?: string;
  readonly header?: Row;
  readonly entries: readonly Row[];
  readonly asides: ReadonlyMap<Row, Aside>;
}

const MAX_PREAMBLE_ROWS = 10;
const MAX_TITLE_LENGTH = 120;
/** Such as `# Exported: today`, but not `# Unit 3: Animals`. */
const COMMENTED_FACT = /^# [^\d:]+:/;

const firstCell = (row: Row) => row.cells.find(Boolean) ?? '';
const isLone = (row: Row) => filledCells(row).length === 1;
const endsInColon = (row: Row) => /.[:：]$/.test(firstCell(row));
const isRule = (row: Row) => filledCells(row).every(isDivider);
const hasGap = (above?: Row, below?: Row) => !!above && !!below && below.number > above.number + 1;
const wordingOf = (row: Row) => filledCells(row).join('\n').toLowerCase();

/** Tells headings from entries, in a list where entries may look like them: “Unit 1, Einheit 1”. */
function sectionTest(rows: readonly Row[], isPaired: boolean) {
  const looksLikeOne = (row: Row) => isHeading(firstCell(row)) || (isLone(row) && endsInColon(row));
  const areFew = shareOf(rows, looksLikeOne) <= 0.5;
  return (row: Row) =>
    isRule(row) ||
    (looksLikeOne(row) && (areFew ? filledCells(row).length <= 2 : isPaired && isLone(row)));
}

/** Where the table proper starts, below any title and remarks. */
function findStart(rows: readonly Row[], isPaired: boolean, isSection: (row: Row) => boolean) {
  const areLabelsFew = shareOf(rows, endsInColon) < 0.5;
  const isPreamble = (row: Row, at: number) => {
    const [next, afterNext] = rows.slice(at + 1, at + 3);
    if (isSection(row) || (areLabelsFew && endsInColon(row))) return true;
    if (!isLone(row)) return false;
    // `dog,` is an entry that lacks a side, unless it is set apart.
    if (isPaired) return row.cells.length === 1 || hasGap(row, next);
    const isPhrase = firstCell(row).includes(' ');
    return at === 0 && isPhrase && hasGap(row, next) && !hasGap(next, afterNext);
  };
  const start = rows.findIndex((row, at) => !isPreamble(row, at));
  return start < 0 ? rows.length : start;
}

/** The header's place, or -1. Further down, it must stand out from what is above it. */
function findHeader(rows: readonly Row[], start: number, isPaired: boolean) {
  return rows.slice(0, start + MAX_PREAMBLE_ROWS).findIndex((row, at) => {
    if (isLone(row)) return !isPaired && at === start && namesOnlyColumn(row, rows[at + 1]);
    const rest = rows.slice(at + 1).filter((other) => !isLone(other));
    const below = rows.slice(at + 1, at + 6).filter((other) => !isLone(other));
    const isUnderlined = !!below[0] && isRule(below[0]) && at === start;
    const standsOut =
      rows.slice(start, at).every((above) => filledCells(above).length < filledCells(row).length) ||
      (hasGap(rows[at - 1], row) && at - start < rows.length - at);
    return (
      standsOut &&
      (isUnderlined ||
        headsNumbers(row, rest) ||
        namesColumns(row.cells) ||
        headsRowNumbers(row, below))
    );
  });
}

function titleOf(row: Row) {
  const first = firstCell(row);
  const title = withoutHeadingMarks(filledCells(row).join(': '));
  const isTitle = (isLone(row) || isHeading(first)) && !isRule(row) && !COMMENTED_FACT.test(first);
  return isTitle && title.length <= MAX_TITLE_LENGTH ? title : undefined;
}

/** `hasHeader` overrules the guess. */
export function outline(rows: readonly Row[], hasHeader?: boolean): Outline {
  const isPaired = shareOf(rows, isLone) < 0.75;
  const isSection = sectionTest(rows, isPaired);
  const start = findStart(rows, isPaired, isSection);
  const found = findHeader(rows, start, isPaired);
  const top = found < 0 ? start : found;
  const header = (hasHeader ?? found >= 0) ? rows[top] : undefined;

  const asides = new Map<Row, Aside>();
  const preamble = rows.slice(0, top);
  const titleRow = preamble.find(titleOf);
  for (const row of preamble) asides.set(row, row === titleRow ? 'rowTitle' : 'rowPreamble');
  const names = header && wordingOf(header);
  for (const row of rows.slice(top)) {
    if (names && wordingOf(row) === names) asides.set(row, 'rowHeader');
    else if (isSection(row)) asides.set(row, 'rowSection');
  }
  const entries = rows.filter((row) => !asides.has(row));
  return { title: titleRow && titleOf(titleRow), header, entries, asides };
}
