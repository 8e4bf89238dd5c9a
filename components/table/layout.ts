/**
 * How many cards lie in a row, as custom properties. Each is given for every shape of box, so that
 * the style sheet can choose and nothing has to be measured.
 */

/** The rows of a field that keep its cards largest, in a box this many cards wide for each one high. */
export const fieldRows = (slots: number, across: number): number =>
  Math.max(2, Math.round(Math.sqrt(slots / across)));

/** Cards of a crowded field may be square and lie closer, which leaves more room for their names. */
export function fieldLayout(slots: number): string {
  const row = (across: number) => Math.ceil(slots / fieldRows(slots, across));
  const crowding = slots > 20 ? '--_ratio:1;--_gap:var(--flipdeck-gap,0px);--_margin:1px' : '';
  return `--_count:${slots};--_upright:${row(2)};--_short:${row(3)};--_wide:${row(4)};${crowding}`;
}

/** A hand is one fan for as long as its names can be read, and then rows that overlap. */
export function handLayout(cards: number): string {
  const inRows = (shape: string, most: number) => {
    const rows = Math.min(5, Math.ceil(cards / most));
    return `--_rows-${shape}:${rows};--_${shape}:${Math.ceil(cards / rows)}`;
  };
  return `--_count:${cards};${inRows('upright', 8)};${inRows('wide', 11)}`;
}
