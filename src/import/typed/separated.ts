import { ankiRows } from '../csv/csv.js';
import { DELIMITERS, narrowestOf, rejoinProse, splitRows, type TextRow } from '../csv/split.js';
import { isMarkedHeading, shareOf } from '../table/evidence.js';
import { textOf, type Row } from '../table/table.js';
import { joined, rowOf, tidy, type Line } from './lines.js';
import { findMark, findSign, findStandIn, LONE_SIGNS, MIXABLE } from './marks.js';

/** Older versions of Anki write HTML without saying so. A list about HTML has tags too, but alone. */
const ANKI_HTML = /\[sound:|[^\t]&nbsp;|[^\s>]<br ?\/?>[^\t]|[^\s>]<\/div>|<img src="/;

/** Cells between tabs come from a spreadsheet, Quizlet or Anki, and their text is taken as it is. */
function splitAtTabs(lines: readonly Line[]): Row[] {
  const rows = splitRows(joined(lines), '\t');
  // A spreadsheet gives each row as many tabs, while a typist adds some to line the words up.
  const packed = rows.map((row) => ({ ...row, cells: row.cells.filter((cell) => cell.trim()) }));
  const isRagged = (all: readonly TextRow[]) =>
    new Set(all.map(({ cells }) => cells.length).filter((length) => length > 1)).size > 1;
  const isHtml = shareOf(lines, ({ text }) => ANKI_HTML.test(text)) >= 0.5;
  return ankiRows(isRagged(rows) && !isRagged(packed) ? packed : rows, isHtml);
}

/** The commas of prose have a space after them, where those between the first columns have none. */
function withoutProseCommas(rows: readonly TextRow[]) {
  const isSpaced = shareOf(rows, ({ cells }) => cells[1]?.startsWith(' ')) > 0.5;
  const isColumn = (cell: string, at: number) => isSpaced || at < 2 || !cell.startsWith(' ');
  return rejoinProse(
    rows,
    narrowestOf(rows.map((row) => ({ ...row, cells: row.cells.filter(isColumn) }))),
  );
}

function splitAtDelimiter(lines: readonly Line[], separator: string): Row[] {
  const rows = splitRows(joined(lines), separator);
  return (separator === ',' ? withoutProseCommas(rows) : rows).map(({ number, cells }) => ({
    number,
    cells: cells.map(tidy),
    isHeading: isMarkedHeading(cells[0] ?? ''),
  }));
}

/** Splits each line once, so that a meaning may hold the mark. */
function splitAtMark(lines: readonly Line[], separator: string): Row[] {
  const isMixable = MIXABLE.includes(separator) || separator === '-';
  const isLone =
    separator in LONE_SIGNS && shareOf(lines, ({ text }) => findSign(text, separator)) < 0.5;
  const lone = isLone ? LONE_SIGNS[separator] : undefined;
  return lines.map((line, at) => {
    const { text, isHeading } = line;
    // A colon above a list with another mark belongs to its title.
    const mayMix = isMixable && (at > 0 || !findMark(text, ':'));
    const standIn = mayMix ? findStandIn(text) : undefined;
    const found =
      findMark(text, separator) ?? standIn ?? findSign(text, separator) ?? lone?.exec(text);
    if (!found || isHeading) return rowOf(line, text);
    const end = separator === '(' ? -1 : undefined;
    return rowOf(line, text.slice(0, found.index), text.slice(found.index + found[0].length, end));
  });
}

export function splitSeparated(lines: readonly Line[], separator: string): Row[] {
  if (separator === '\t') return splitAtTabs(lines);
  return DELIMITERS.includes(separator)
    ? splitAtDelimiter(lines, separator)
    : splitAtMark(lines, separator);
}

/** Adds each line that has no separator to the last side above it. */
export function splitWrapped(lines: readonly Line[], separator: string): Row[] {
  const isLoose = ({ isApart, isHeading, label }: Line) => !isApart && !isHeading && !label;
  const loose = new Set(lines.filter(isLoose).map(({ number }) => number));
  const rows: Row[] = [];
  for (const row of splitSeparated(lines, separator)) {
    const above = rows.at(-1);
    const last = above?.cells.findLastIndex((cell) => textOf(cell).trim()) ?? 0;
    if (above && last > 0 && row.cells.length === 1 && loose.has(row.number)) {
      const text = [above.cells[last], row.cells[0]].map((cell) => textOf(cell).trim()).join('\n');
      rows[rows.length - 1] = { ...above, cells: above.cells.with(last, text) };
    } else rows.push(row);
  }
  return rows;
}
