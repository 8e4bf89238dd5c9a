import { isFiling, isNumber } from './columns.js';
import { isDivider, looksLikeHeading, shareOf } from './evidence.js';
import { namesColumns, namesOnlyColumn, roleNamed, wordsOf } from './names.js';
import { filledCells, textOf, textsOf, type Row, type Table } from './table.js';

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
/** As in `# Animals`, `== Animals ==` and `Animals:`. */
const TITLE_MARKS = /^[#=*/-]{1,20} ?| ?[#=*-]{2,20}$|[:：]$/g;

const wordingOf = (row: Row) => textsOf(row).filter(Boolean).join(' ');
const isLone = (row: Row) => !row.card && filledCells(row).length === 1;
const hasGap = (above?: Row, below?: Row) => !!above && !!below && below.number > above.number + 1;

/** A word above numbers is a name if it is a known one, or if the numbers only file the rows. */
const headsNumbers = (row: Row, below: readonly Row[]) =>
  below.length > 1 &&
  textsOf(row).some((name, column) => {
    const values = below.map(({ cells }) => textOf(cells[column]));
    const isKnown = roleNamed(wordsOf(name).at(-1) ?? '') !== undefined;
    const isAboveNumbers = name && !isNumber(name) && values.every(isNumber);
    return isAboveNumbers && (isKnown || (filledCells(row).length > 2 && isFiling(values)));
  });

/** Only the first row can be a header, or one that is wider than all above it. */
const findHeader = (rows: readonly Row[]) =>
  rows.slice(0, MAX_ROWS_ABOVE_HEADER).find((row, at) => {
    const isNarrower = (above: Row) => filledCells(above).length < filledCells(row).length;
    // Google Translate writes the names of both languages in every row.
    const names = textsOf(row).filter((name, column) => name !== rows[at + 1]?.cells[column]);
    return (
      rows.slice(0, at).every(isNarrower) &&
      (namesColumns(names) ||
        namesOnlyColumn(wordingOf(row)) ||
        headsNumbers(row, rows.slice(at + 1)))
    );
  });

function titleOf(row: Row) {
  const text = wordingOf(row);
  return isDivider(text) || text.length > MAX_TITLE_LENGTH ? '' : text.replace(TITLE_MARKS, '');
}

/**
 * Only a row that could not be a card anyway is a title or a heading: a lone cell among pairs. The
 * header is the one guess, and `chosen` overrules it.
 */
export function outline(table: Table, chosen?: boolean): Outline {
  const { rows } = table;
  const hasHeader = !table.names && (chosen ?? table.hasHeader);
  const body = rows.filter(({ isHeading }) => !isHeading);
  const isPaired = shareOf(body, isLone) < 0.75;
  const whole = isPaired ? body.filter((row) => !isLone(row)) : body;
  const found = findHeader(whole) ?? (hasHeader ? whole[0] : undefined);
  const header = hasHeader === false ? undefined : found;

  const top = header?.number ?? whole[0]?.number ?? Infinity;
  const names = header && wordingOf(header).toLowerCase();
  /** `dog,` is an entry that lacks a side, unless it is set apart. */
  function isSetApart(row: Row, at: number) {
    const [previous, next] = [rows[at - 1], rows[at + 1]];
    const isBare = row.cells.length === 1;
    if (row.number < top) return isBare || !!header || hasGap(row, next);
    return isBare && hasGap(previous, row) && !!next && !isLone(next) && !hasGap(row, next);
  }
  const isHeading = (row: Row, at: number) =>
    row.isHeading === true ||
    (isPaired && isLone(row) && (looksLikeHeading(wordingOf(row)) || isSetApart(row, at)));

  const headings = rows.filter(isHeading);
  const headers = body.filter((row) => names && wordingOf(row).toLowerCase() === names);
  const asides = new Map<Row, Aside>();
  for (const row of headings) asides.set(row, row.number < top ? 'rowPreamble' : 'rowSection');
  for (const row of headers) asides.set(row, 'rowHeader');

  const titleRow = headings.find((row) => row.number < top && titleOf(row));
  if (titleRow && table.title === undefined) asides.set(titleRow, 'rowTitle');
  const title = table.title ?? (titleRow && titleOf(titleRow));
  return { title, header, entries: rows.filter((row) => !asides.has(row)), asides };
}
