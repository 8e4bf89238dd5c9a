import { shareOf } from '../evidence.js';
import { isDivider, isHeading } from '../headings.js';
import type { Row } from '../table/table.js';
import type { Line } from './lines.js';
import { COLON, findMark, markOf, MARKS, type Mark } from './marks.js';

/** The marks to try on a line that lacks the list's own. */
function standInsFor(mark: Mark, lines: readonly Line[]): Mark[] {
  if (!MARKS.includes(mark)) return [];
  // A colon here and there belongs to a title or a remark.
  const colons = shareOf(
    lines,
    ({ text }, index) =>
      index > 0 && !findMark(text, mark) && findMark(text, COLON) && !isHeading(text),
  );
  return MARKS.filter((other) => other !== COLON || colons >= 0.25);
}

/** Splits each line once, so that a meaning may hold the separator. Quotes are only text. */
export function splitTyped(lines: readonly Line[], separator: string): Row[] {
  const mark = markOf(separator);
  const standIns = standInsFor(mark, lines);

  function cellsOf(text: string) {
    if (isDivider(text)) return [text];
    const found =
      findMark(text, mark) ??
      mark.doubtful?.exec(text) ??
      standIns.map((other) => findMark(text, other)).find(Boolean);
    return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
  }

  return lines.map(({ number, text }) => ({ number, cells: cellsOf(text) }));
}
