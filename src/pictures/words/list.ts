import { lookUp } from './lookup.js';
import { rank, type Ranked } from './rank.js';
import type { WordIndex } from './word-index.js';

/** A text of a card, with the index of its language. */
export interface Word {
  readonly text: string;
  readonly index: WordIndex;
}

/** One word of a list. Rows with the same key are the same word, and may share a picture. */
export interface ListRow {
  readonly key: string;
  readonly sides: readonly (Word | undefined)[];
}

/** An index that knows less than this share of a column is for another language, or has no say in it. */
const LEAST_KNOWN = 0.2;
const FEWEST_TO_TELL = 5;

/**
 * The pictures for each row of a list, from both its sides. No picture is sure for two different
 * words, and none that is `taken` is sure at all.
 */
export function rankList(rows: readonly ListRow[], taken: Iterable<string> = []): Ranked[][] {
  const lookups = rows.map(({ sides }) => sides.map((one) => one && lookUp(one.text, one.index)));
  const hasSay = [0, 1].map((side) => {
    const column = lookups.flatMap((sides) => sides[side] ?? []);
    const known = column.filter(({ fits }) => fits.size);
    return column.length < FEWEST_TO_TELL || known.length >= LEAST_KNOWN * column.length;
  });
  const ranked = lookups.map((sides) =>
    rank(sides.flatMap((one, side) => (one && (hasSay[side] || one.fits.size) ? one : []))),
  );

  const owners = new Map<string, string | undefined>();
  for (const emoji of taken) owners.set(emoji, undefined);
  const scoreOf = (row: number) => ranked[row]?.[0]?.score ?? 0;
  for (const row of [...rows.keys()].sort((a, b) => scoreOf(b) - scoreOf(a))) {
    const best = ranked[row]?.[0];
    if (best?.sure && !owners.has(best.emoji)) owners.set(best.emoji, rows[row]?.key);
  }
  return ranked.map((pictures, row) =>
    pictures.map((one) =>
      one.sure && owners.get(one.emoji) !== rows[row]?.key ? { ...one, sure: false } : one,
    ),
  );
}
