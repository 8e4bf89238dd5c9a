/**
 * How many cards lie in a row, as custom properties. Each is given for an upright box and for a wide
 * one, so that the style sheet can choose and nothing has to be measured.
 */
const inRows = (count: number, upright: number, wide: number) =>
  `--_upright:${Math.ceil(count / upright)};--_wide:${Math.ceil(count / wide)};--_count:${count}`;

/** The rows of a field that keep its cards largest, in a box this many cards wide for each one high. */
export const fieldRows = (slots: number, across: number): number =>
  Math.max(2, Math.round(Math.sqrt(slots / across)));

/** Cards of a crowded field are nearly square, which leaves more room for their names. */
export const fieldLayout = (slots: number): string =>
  `${inRows(slots, fieldRows(slots, 2), fieldRows(slots, 4))};--_ratio:${slots > 20 ? 1.15 : 1.4}`;

/** A hand is one fan for as long as its names can be read, and then rows that overlap. */
export function handLayout(cards: number): string {
  const rows = (most: number) => Math.min(5, Math.ceil(cards / most));
  return `${inRows(cards, rows(8), rows(11))};--_rows-upright:${rows(8)};--_rows-wide:${rows(11)}`;
}
