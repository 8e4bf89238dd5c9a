import { ankiRows } from '../csv/csv.js';
import { DELIMITERS, narrowestOf, rejoinProse, splitRows, type TextRow } from '../csv/split.js';
import { isMarkedHeading, shareOf } from '../table/evidence.js';
import { textOf, type Row } from '../table/table.js';
import { tidy, type Line } from './lines.js';
import { BRACKETS, COLON, findMark, literal, markOf, MARKS, SYMBOLS } from './marks.js';

const TIME_OR_ADDRESS = /\b\d\d?:\d\d\b|:\/\/|\[sound:|\bemoji:/;
/** Older versions of Anki write HTML without saying so. A list about HTML has tags too, but alone. */
const ANKI_HTML = /\[sound:|[^\t]&nbsp;|[^\s>]<br ?\/?>[^\t]|[^\s>]<\/div>|<img src="/;

/** Chats put the word in bold, as Markdown does. */
const typed = (text: string) => tidy(text).replace(/(?<![\w*])\*\*(\S[^*]*)\*\*(?![\w*])/g, '$1');

export const rowOf = ({ number, isHeading }: Line, ...cells: string[]): Row => ({
  number,
  cells: cells.map(typed),
  ...(isHeading && { isHeading }),
});

/** A spreadsheet gives each row as many tabs, while a typist adds some to line the words up. */
function withoutAlignment(rows: readonly TextRow[]) {
  const filledOf = ({ cells }: TextRow) => cells.filter((cell) => cell.trim());
  const entries = rows.filter((row) => filledOf(row).length > 1);
  const differ = (measure: (row: TextRow) => number) => new Set(entries.map(measure)).size > 1;
  const isAligned = differ(({ cells }) => cells.length) && !differ((row) => filledOf(row).length);
  return isAligned
    ? rows.map((row) => (filledOf(row).length > 1 ? { ...row, cells: filledOf(row) } : row))
    : rows;
}

/** The commas of prose have a space after them, where those between the first columns have none. */
function withoutProseCommas(rows: readonly TextRow[]) {
  const isSpaced = shareOf(rows, ({ cells }) => cells[1]?.startsWith(' ')) > 0.5;
  const isColumn = (cell: string, at: number) => isSpaced || at < 2 || !cell.startsWith(' ');
  const columns = rows.map((row) => ({ ...row, cells: row.cells.filter(isColumn) }));
  return rejoinProse(rows, narrowestOf(columns));
}

/** Cells between tabs come from a spreadsheet, Quizlet or Anki, and their text is taken as it is. */
function splitAtTabs(text: string, lines: readonly Line[]): Row[] {
  const isHtml = shareOf(lines, (line) => ANKI_HTML.test(line.text)) >= 0.5;
  return ankiRows(withoutAlignment(splitRows(text, '\t')), isHtml);
}

function splitAtDelimiter(text: string, lines: readonly Line[], separator: string): Row[] {
  const rows = splitRows(text, separator);
  const isUnquoted = separator === ',' && !/(?:^|,)"[^"]*"(?:,|$)/m.test(text);
  const comments = new Map(
    lines
      .filter((line) => line.isHeading && isMarkedHeading(line.text))
      .map((line) => [line.number, line]),
  );
  return (isUnquoted ? withoutProseCommas(rows) : rows).map(({ number, cells }) => {
    const comment = comments.get(number);
    return comment
      ? rowOf(comment, comment.text.replace(/[,;|]+$/, ''))
      : { number, cells: cells.map(typed) };
  });
}

/** Splits each line once, so that a meaning may hold the mark. Other marks stand in where it is missing. */
function splitAtMark(lines: readonly Line[], separator: string): Row[] {
  const mark = markOf(separator);
  const findOwn = (text: string) => findMark(text, mark) ?? mark.doubtful?.exec(text);
  const lacking = lines.filter(({ text, isHeading }) => !isHeading && !findOwn(text));
  // A colon here and there belongs to a title or a remark.
  const colons = lacking.filter((line) => line !== lines[0] && findMark(line.text, COLON));
  const standIns = MARKS.includes(mark)
    ? MARKS.filter((other) => other !== COLON || 4 * colons.length >= lines.length)
    : [];
  // Caution is for the odd line. Where most have only the bare sign, that is the separator.
  const isBare = 2 * lacking.length >= lines.length;
  const sign = literal(isBare ? separator.trim() || separator : separator);

  function cellsOf(text: string) {
    const found =
      findOwn(text) ??
      standIns.map((other) => findMark(text, other)).find(Boolean) ??
      (!isBare && TIME_OR_ADDRESS.test(text) ? undefined : sign.exec(text));
    if (!found) return [text];
    const rest = text.slice(found.index + found[0].length);
    return [text.slice(0, found.index), mark === BRACKETS ? rest.replace(/[)）]$/, '') : rest];
  }

  /** As in `dog - Hund, cat - Katze`. Here and there, it is a meaning that holds the mark. */
  const pairsOn = (text: string) =>
    ROW_ENDS.map((end) => text.split(end).filter((one) => one.trim())).find(
      (pieces) => pieces.length > 1 && pieces.every((piece) => findMark(piece, mark)),
    );
  const isFolded = shareOf(lines, ({ text }) => pairsOn(text)) >= 0.3;

  return lines.flatMap((line) => {
    if (line.isHeading) return rowOf(line, line.text);
    const pieces = (isFolded && pairsOn(line.text)) || [line.text];
    return pieces.map((piece) => rowOf(line, ...cellsOf(piece)));
  });
}

export const ROW_ENDS = [';', '；', '|', ',', '，', '、'];

/** The strings that a line may have between its entries or its sides, the least usual first. */
export const symbolsIn = (text: string): string[] => [
  ...new Set(
    text
      .slice(0, 500)
      .match(SYMBOLS)
      ?.map((one) => one.replace(/\s/g, ' ')),
  ),
];

export function splitSeparated(text: string, lines: readonly Line[], separator: string): Row[] {
  if (separator === '\t') return splitAtTabs(text, lines);
  return DELIMITERS.includes(separator)
    ? splitAtDelimiter(text, lines, separator)
    : splitAtMark(lines, separator);
}

/** Adds each line that has no separator to the last side above it. */
export function joinWrapped(rows: readonly Row[], lines: readonly Line[]): Row[] {
  const loose = new Set(
    lines
      .filter((line) => !line.isApart && !line.isHeading && !line.label)
      .map(({ number }) => number),
  );
  const joined: Row[] = [];
  for (const row of rows) {
    const above = joined.at(-1);
    if (!above || above.cells.length < 2 || row.cells.length > 1 || !loose.has(row.number))
      joined.push(row);
    else {
      const last = above.cells.findLastIndex((cell) => textOf(cell).trim());
      const text = `${textOf(above.cells[last]).trim()}\n${textOf(row.cells[0]).trim()}`;
      joined[joined.length - 1] = { ...above, cells: above.cells.with(last, text) };
    }
  }
  return joined;
}
