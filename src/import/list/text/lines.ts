import { MAX_CARDS } from '../../../deck/deck.js';
import { Problem } from '../../../deck/problem.js';

export interface Line {
  /** From 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
  /** Where `text` ends in the whole list. */
  readonly end: number;
}

/** A card may take many lines, as Anki's HTML does. */
export const MAX_LINES = 20 * MAX_CARDS;
/** A spreadsheet may save every one of its empty rows. */
const MAX_LINE_NUMBER = 2 ** 20 + 1;
/** One line may hold a whole deck. */
const MAX_LINE_LENGTH = 400 * MAX_CARDS;

export const hasContent = (text: string): boolean => /[^\s,;]/.test(text);

/** The lines that hold more than spaces and separators. Gives up early on an endless list. */
export function linesOf(list: string, name: string): Line[] {
  const lines: Line[] = [];
  let number = 0;
  for (const { 1: text = '', index } of list.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (text.length > MAX_LINE_LENGTH) throw new Problem('lineTooLong', name, number);
    if (hasContent(text)) lines.push({ number, text, end: index + text.length });
    if (lines.length > MAX_LINES || number > MAX_LINE_NUMBER)
      throw new Problem('listTooLong', name);
  }
  return lines;
}
