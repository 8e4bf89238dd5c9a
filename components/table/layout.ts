import type { TableSessionView } from '../../src/play/table.js';
import type { SideView } from '../../src/rules/table/types.js';

/**
 * How many cards lie in a row, as custom properties. Each is given for every shape of box, so that
 * the style sheet can choose and nothing has to be measured.
 */

/** The rows of a field that keep its cards largest, in a box this many cards wide for each one high. */
export const fieldRows = (slots: number, across: number): number =>
  Math.max(2, Math.round(Math.sqrt(slots / across)));

export const isCrowded = (slots: number): boolean => slots > 20;

/** The slots that a field is laid out for. With some to spare, its cards seldom shift as others come and go. */
export const roomFor = ({ field: { length } }: SideView): number =>
  isCrowded(length) ? 15 * Math.ceil(length / 15) : length;

export function fieldLayout(slots: number): string {
  const row = (across: number) => Math.ceil(slots / fieldRows(slots, across));
  return `--_count:${slots};--_upright:${row(2)};--_wide:${row(4)}`;
}

/** The pixels that an upright table needs, with about 36 by 36 for each slot. */
export function leastHeight({ you, opponent, seats }: TableSessionView): number {
  const own = 4.8 * roomFor(you) + 26 * Math.min(5, Math.ceil(you.hand.length / 8) || 1);
  return 226 + own + (seats > 1 ? 60 + 4.8 * roomFor(opponent) : 0);
}

/** A hand is one fan for as long as its names can be read, and then rows that overlap. */
export function handLayout(cards: number): string {
  const inRows = (shape: string, most: number) => {
    const rows = Math.min(5, Math.ceil(cards / most));
    return `--_rows-${shape}:${rows};--_${shape}:${Math.ceil(cards / rows)}`;
  };
  return `--_count:${cards};${inRows('upright', 8)};${inRows('wide', 11)}`;
}
