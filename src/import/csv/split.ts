import { KEY_COLUMN } from '../../deck/columns.js';
import { MAX_CARDS } from '../../deck/deck.js';
import { Problem } from '../../deck/problem.js';
import { shareOf } from '../table/evidence.js';
import { MAX_ROWS } from '../table/table.js';

export interface TextRow {
  readonly number: number;
  readonly cells: readonly string[];
}

/** In the order of preference: a comma is the likeliest to be part of a cell. */
export const DELIMITERS = ['\t', ';', '|', ','];

/** One line may hold a whole deck. */
export const MAX_LINE_LENGTH = 400 * MAX_CARDS;
/** A spreadsheet may save every one of its empty rows. */
export const MAX_LINE_NUMBER = 2 ** 20 + 1;

const SAMPLE_LENGTH = 50_000;
const LINE_END = /\r\n?|\n/g;
const THOUSANDS = /^\d{1,3}(?:,\d{3})+$/;
const QUOTED = '"([^"]*(?:""[^"]*)*)"';

export const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/**
 * Splits text by the rules of CSV, at any string. A quote that does not enclose a whole cell is only
 * text, where a CSV library would let it swallow the rows after it. Empty rows are left out.
 */
export function splitRows(text: string, separator: string, name = ''): TextRow[] {
  const end = `(${separator && `${escaped(separator)}|`}\\r\\n?|\\n|$)`;
  const padding = separator.includes(' ') ? '' : ' *';
  const cell = new RegExp(`(?:${padding}${QUOTED}${padding}|([^\\r\\n]*?))${end}`, 'y');
  const rows: TextRow[] = [];
  let [number, line, start] = [1, 1, 0];
  let cells: string[] = [];
  for (let found = cell.exec(text); found; found = cell.exec(text)) {
    const [, quoted, plain = '', ending] = found;
    cells.push(quoted?.replaceAll('""', '"') ?? plain);
    line += quoted?.match(LINE_END)?.length ?? 0;
    if (cell.lastIndex - start > MAX_LINE_LENGTH) throw new Problem('lineTooLong', name, number);
    if (ending && ending === separator) continue;

    if (cells.some((one) => one.trim())) rows.push({ number, cells });
    if (rows.length > MAX_ROWS || line > MAX_LINE_NUMBER) throw new Problem('listTooLong', name);
    if (!ending) break;
    [number, start, cells] = [++line, cell.lastIndex, []];
  }
  return rows;
}

const QUOTED_CELL = new RegExp(`(?<=^|[,;\\t|] ?)${QUOTED}(?= ?[,;\\t|]|$)`, 'gm');

/** A spreadsheet saves an empty row as its separators. */
export const isFilled = (line: string): boolean => /[^\s,;]/.test(line);

/** The first rows, with each quoted cell reduced to a letter, so that any separator left is real. */
export const unquotedLines = (text: string): string[] =>
  text.slice(0, SAMPLE_LENGTH).replace(QUOTED_CELL, 'x').split(LINE_END).filter(isFilled);

/** Prose puts a space after a comma, and a program does not. Between digits it may be a decimal. */
const PUNCTUATION = /[,;] |(?<=\d),(?=\d)/g;

export const isDelimited = (line: string, separator: string): boolean =>
  line.replace(PUNCTUATION, '').includes(separator);

/** Whether Flipdeck wrote it. */
export const isExported = (text: string): boolean =>
  text.slice(0, 100).trimStart().replace('"', '').startsWith(KEY_COLUMN);

/** The delimiter that the most rows have. Without one, the table has a single column. */
export function findDelimiter(text: string): string {
  const lines = unquotedLines(text).filter((line) => !line.startsWith('# '));
  if (isExported(text)) return DELIMITERS.find((one) => lines[0]?.includes(one)) ?? ',';
  const scores = DELIMITERS.map(
    (one) =>
      0.9 * shareOf(lines, (line) => line.includes(one)) +
      0.1 * shareOf(lines, (line) => isDelimited(line, one)),
  );
  const best = Math.max(...scores);
  return (best >= 0.5 && DELIMITERS[scores.findIndex((score) => score >= 0.95 * best)]) || '';
}

/**
 * Quizlet and typists quote nothing, so a row may have more commas than the table has columns. Those
 * in the last column are part of its text if a space follows them, or if they are in a number.
 */
export function rejoinProse(rows: readonly TextRow[], width: number): readonly TextRow[] {
  return rows.map((row) => {
    const [first = '', ...extra] = row.cells.slice(width - 1);
    const text = [first, ...extra].join(',');
    const isProse =
      extra.every((cell) => cell.startsWith(' ') && cell.trim()) || THOUSANDS.test(text);
    return extra.length > 0 && isProse
      ? { ...row, cells: [...row.cells.slice(0, width - 1), text] }
      : row;
  });
}

/** The fewest cells that a row has, not counting titles. A spreadsheet gives all rows as many. */
export const narrowestOf = (rows: readonly TextRow[]): number =>
  rows
    .filter(({ cells }) => cells.length > 1)
    .reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
