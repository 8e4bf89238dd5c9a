import { shareOf } from '../evidence.js';
import { namesColumns } from '../table/header.js';
import { hasContent, MAX_LINES, type Line } from './lines.js';
import { findMark, hasMark, markOf, MARKS } from './marks.js';
import { guessSeparator, SYMBOLS } from './separator.js';

const ROW_ENDS = [';', '；', '|', ',', '，', '、'];
const MIN_WORDS = 3;

const cut = (line: Line, rowEnd: string) =>
  line.text
    .split(rowEnd, MAX_LINES)
    .filter(hasContent)
    .map((text) => ({ ...line, text }));

function arePairs(rows: readonly Line[], separator?: string) {
  const between = rows.length > 1 && (separator ?? guessSeparator(rows));
  if (!between) return false;
  const mark = markOf(between);
  const isPair = (row?: Line) => row && (findMark(row.text, mark) ?? mark.doubtful?.test(row.text));
  // Cut at the wrong symbol, the line has half a pair at each end.
  return isPair(rows[0]) && isPair(rows.at(-1)) && shareOf(rows, isPair) > 0.6;
}

/** Quizlet can put a whole set on one line, with a semicolon or any string after each pair. */
function pairsOn(line: Line, separator?: string) {
  const symbols = line.text.slice(0, 500).match(SYMBOLS) ?? [];
  return [...new Set([...symbols, ...ROW_ENDS])]
    .map((rowEnd) => cut(line, rowEnd))
    .find((rows) => arePairs(rows, separator));
}

function wordsOn(line: Line) {
  const rowEnd = ROW_ENDS.find((end) => line.text.includes(end));
  if (!rowEnd || hasMark(line.text) || /[\t"]/.test(line.text)) return undefined;
  const rows = cut(line, rowEnd);
  // In “bay,a wide, calm inlet” the first comma is unlike the others.
  const spacings = new Set(rows.slice(1).map(({ text }) => text.startsWith(' ')));
  const isPair = spacings.size > 1 && !rows[1]?.text.startsWith(' ');
  const isHeader = namesColumns(rows.map(({ text }) => text.trim()));
  return rows.length < MIN_WORDS || isPair || isHeader ? undefined : rows;
}

function unfoldOnly(line: Line, separator?: string) {
  const rows = pairsOn(line, separator) ?? (separator ? undefined : wordsOn(line)) ?? [line];
  return rows.map((row, index) => ({ ...row, number: line.number + index }));
}

/** Gives each entry a line of its own, in a list that has several on one. */
export function unfold(lines: readonly Line[], given?: string, name?: string): readonly Line[] {
  if (lines.length === 1) return lines.flatMap((line) => unfoldOnly(line, given));
  const separator = given ?? guessSeparator(lines, name);
  if (!MARKS.includes(markOf(separator))) return lines;
  const pairs = lines.map((line) => pairsOn(line, separator));
  // Here and there, it is a meaning that holds the mark.
  return shareOf(pairs, Boolean) < 0.3 ? lines : lines.flatMap((line, at) => pairs[at] ?? line);
}
