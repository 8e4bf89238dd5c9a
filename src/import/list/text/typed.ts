import { shareOf } from '../evidence.js';
import { isDivider, isHeading } from '../headings.js';
import type { Row } from '../table/table.js';
import type { Line } from './lines.js';
import { COLON, findMark, literal, markOf, MARKS, type Mark } from './marks.js';

const TIME_OR_ADDRESS = /\b\d\d?:\d\d\b|:\/\/|\[sound:/;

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
  const asTyped = literal(separator);
  const sign = literal(separator.trim() || separator);
  const findOwn = (text: string) => findMark(text, mark) ?? mark.doubtful?.exec(text);
  // Caution is for the odd line. Where most have only the bare sign, that is the separator.
  const isBare = shareOf(lines, ({ text }) => !findOwn(text) && sign.test(text)) >= 0.5;

  function cellsOf(text: string) {
    if (isDivider(text)) return [text];
    const found =
      findOwn(text) ??
      (isBare ? sign.exec(text) : undefined) ??
      standIns.map((other) => findMark(text, other)).find(Boolean) ??
      (TIME_OR_ADDRESS.test(text) ? undefined : asTyped.exec(text));
    return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
  }

  return lines.map(({ number, text }) => ({ number, cells: cellsOf(text) }));
}
