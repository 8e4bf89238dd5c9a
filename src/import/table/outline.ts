import { isFiling, isNumber } from './columns.js';
import { isDivider, looksLikeHeading, shareOf } from './evidence.js';
import { labelOf, namesColumns, roleNamed, wordsOf } from './names.js';
import { filledCells, textOf, type Row, type Table } from './table.js';

export type Aside = 'rowTitle' | 'rowPreamble' | 'rowHeader' | 'rowSection';

/** A table's rows, sorted into those that are meant as cards and the others. */
export interface Outline {
  readonly title?: string;
  readonly header?: Row;
  readonly entries: readonly Row[];
  readonly asides: ReadonlyMap<Row, Aside>;
}

const MAX_ROWS_ABOVE_HEADER = 10;
const MAX_TITLE_LENGTH = 120;
/** Such as `# Exported: today`, but not `# Unit 3: Animals`. */
const COMMENTED_FACT = /^# [^\d:]+:/;

const textsOf = ({ cells }: Row) => cells.map((cell) => textOf(cell));
const wordingOf = (row: Row) => textsOf(row).filter(Boolean).join(' ');
const isLone = (row: Row) => !row.card && filledCells(row).length === 1;
const hasGap = (above?: Row, below?: Row) => !!above && !!below && below.number > above.number + 1;

/** A word above numbers is a name if it is a known one, or if the numbers only file the rows. */
const headsNumbers = (row: Row, below: readonly Row[]) =>
  below.length > 1 &&
  textsOf(row).some((name, column) => {
    const values = below.map(({ cells }) => textOf(cells[column]));
    if (!name || /\d/.test(name) || !values.every(isNumber)) return false;
    const isKnown = roleNamed(wordsOf(name).at(-1) ?? '');
    return isKnown ?? (filledCells(row).length > 2 && isFiling(values));
  });

/** “Words” or “Deutsch” above a single column, unless that is a list of such names. */
function namesOnlyColumn([first, second]: readonly Row[]) {
  const isName = (row: Row) => {
    const { role, lang } = labelOf(wordingOf(row));
    return role === 'face' || (lang && wordingOf(row).toLowerCase() !== lang);
  };
  return first && second && isName(first) && !isName(second) ? first : undefined;
}

/** The first of the rows with two cells, or a later one that stands out from those above it. */
const findHeader = (rows: readonly Row[]) =>
  rows.slice(0, MAX_ROWS_ABOVE_HEADER).find((row, at) => {
    const isWider = (above: Row) => filledCells(above).length < filledCells(row).length;
    if (at > 0 && !rows.slice(0, at).every(isWider) && !hasGap(rows[at - 1], row)) return false;
    // Google Translate writes the names of both languages in every row.
    const names = textsOf(row).filter((name, column) => name !== rows[at + 1]?.cells[column]);
    return namesColumns(names) || headsNumbers(row, rows.slice(at + 1));
  });

function titleOf(row: Row) {
  const text = wordingOf(row);
  const title = text.replace(/^[#=*/-]{1,20} ?| ?[#=*-]{2,20}$|[:：]$/g, '');
  const isTitle = !isDivider(text) && !COMMENTED_FACT.test(text);
  return isTitle && title.length <= MAX_TITLE_LENGTH ? title : undefined;
}

/**
 * Only a row that could not be a card anyway is a title or a heading: a lone cell among pairs. The
 * header is the one guess, and `chosen` overrules it.
 */
export function outline(table: Table, chosen?: boolean): Outline {
  const { rows } = table;
  const hasHeader = table.names ? false : (chosen ?? table.hasHeader);
  const body = rows.filter(({ isHeading }) => !isHeading);
  const isPaired = shareOf(body, isLone) < 0.75;
  const whole = isPaired ? body.filter((row) => !isLone(row)) : body;
  const findAny = () => findHeader(whole) ?? (isPaired ? undefined : namesOnlyColumn(whole));
  const header =
    hasHeader === false ? undefined : (findAny() ?? (hasHeader ? whole[0] : undefined));

  const top = header?.number ?? whole[0]?.number ?? Infinity;
  const names = header && wordingOf(header).toLowerCase();
  function asideOf(row: Row, at: number): Aside | undefined {
    const [previous, next] = [rows[at - 1], rows[at + 1]];
    const isAbove = row.number < top;
    if (row.isHeading) return isAbove ? 'rowPreamble' : 'rowSection';
    if (names && wordingOf(row).toLowerCase() === names) return 'rowHeader';
    if (!isPaired || !isLone(row)) return undefined;
    const opensBlock =
      row.cells.length === 1 &&
      hasGap(previous, row) &&
      !!next &&
      !isLone(next) &&
      !hasGap(row, next);
    if (!isAbove) return opensBlock || looksLikeHeading(wordingOf(row)) ? 'rowSection' : undefined;
    // `dog,` is an entry that lacks a side, unless it is set apart.
    const isApart = !!header || row.cells.length === 1 || hasGap(row, next);
    return isApart || looksLikeHeading(wordingOf(row)) ? 'rowPreamble' : undefined;
  }

  const asides = new Map<Row, Aside>();
  let { title } = table;
  for (const [at, row] of rows.entries()) {
    const aside = asideOf(row, at);
    const ownTitle = aside === 'rowPreamble' && title === undefined && titleOf(row);
    if (ownTitle) title = ownTitle;
    if (aside) asides.set(row, ownTitle ? 'rowTitle' : aside);
  }
  return { title, header, entries: rows.filter((row) => !asides.has(row)), asides };
}
