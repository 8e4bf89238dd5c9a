import { shareOf } from '../evidence.js';
import { hasContent, MAX_LINES, type Line } from './lines.js';
import { findMark, markOf } from './marks.js';
import { guessSeparator, SYMBOLS } from './separator.js';

const ROW_ENDS = [';', '；', '|', ','];

function arePairs(rows: readonly Line[], separator = guessSeparator(rows)) {
  if (rows.length < 2 || !separator) return false;
  const mark = markOf(separator);
  const isPair = (row?: Line) => row && (findMark(row.text, mark) ?? mark.doubtful?.test(row.text));
  // Cut at the wrong symbol, the line has half a pair at each end.
  return isPair(rows[0]) && isPair(rows.at(-1)) && shareOf(rows, isPair) > 0.6;
}

/** Quizlet can put a whole set on one line, with a semicolon or any string after each pair. */
export function unfold(line: Line, separator?: string): readonly Line[] {
  const symbols = line.text.slice(0, 500).match(SYMBOLS) ?? [];
  for (const rowEnd of new Set([...symbols, ...ROW_ENDS])) {
    const rows = line.text
      .split(rowEnd, MAX_LINES)
      .filter(hasContent)
      .map((text, index) => ({ ...line, number: line.number + index, text }));
    if (arePairs(rows, separator)) return rows;
  }
  return [line];
}
