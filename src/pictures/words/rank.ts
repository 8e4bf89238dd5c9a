import type { Lookup } from './lookup.js';
import { SURE } from './word-index.js';

export interface Ranked {
  readonly emoji: string;
  /** The sum of its fits on the sides, which orders the pictures. */
  readonly score: number;
  readonly sure: boolean;
}

/** Two sides that each fit this well are together as good as a sure one. */
const BOTH_FIT = 0.55;
/** What a side must say for a picture, to settle which meaning the other side has. */
const SETTLES = 0.3;

function isSure(emoji: string, sides: readonly Lookup[]) {
  // A translation that does not know the picture may well have another meaning: "Bank" and "bench".
  if (!sides.every(({ fits }) => fits.has(emoji))) return false;
  const fitOf = ({ fits }: Lookup) => fits.get(emoji) ?? 0;
  const clear = sides.filter(({ hasTwoMeanings }) => !hasTwoMeanings);
  if (clear.length < sides.length && !clear.some((side) => fitOf(side) >= SETTLES)) return false;
  const fits = sides.map(fitOf);
  return Math.max(...fits) >= SURE || (fits.length > 1 && Math.min(...fits) >= BOTH_FIT);
}

/** The pictures for one word, or for a word and its translation. Only the first can be sure. */
export function rank(sides: readonly Lookup[]): Ranked[] {
  const scores = new Map<string, number>();
  for (const { fits } of sides)
    for (const [emoji, fit] of fits) scores.set(emoji, (scores.get(emoji) ?? 0) + fit);
  const words = sides.filter(({ isSentence }) => !isSentence);
  return [...scores]
    .sort(([, a], [, b]) => b - a)
    .map(([emoji, score], place) => ({ emoji, score, sure: !place && isSure(emoji, words) }));
}
