import type { Deck } from '../../../deck/deck.js';
import type { Progress } from '../types.js';
import { firstProgress } from './assignment.js';

/** Signs that any learning platform stores unchanged. Each tells of six cards. */
const SIGNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function packPlaces(places: readonly number[], size: number) {
  const groups = Array<number>(Math.ceil(size / 6)).fill(0);
  for (const place of places) {
    const group = Math.floor(place / 6);
    groups[group] = (groups[group] ?? 0) | (1 << (place % 6));
  }
  return groups.map((bits) => SIGNS[bits]).join('');
}

/** An assignment's progress as text, of under 3,400 characters for the largest deck. */
export const packProgress = ({ deck, size, round, left, missed }: Progress): string =>
  [1, deck, round, packPlaces(left, size), packPlaces(missed, size)].join('.');

/** Progress that is damaged, or is of another deck, gives a fresh start. */
export function unpackProgress(text: string, deck: Deck): Progress {
  const first = firstProgress(deck);
  const [, name, round, left = '', missed = ''] =
    /^1\.(\d+)\.([1-9]\d*)\.([\w-]+)\.([\w-]+)$/.exec(text) ?? [];
  const isWhole = [left, missed].every(({ length }) => length === Math.ceil(first.size / 6));
  if (Number(name) !== first.deck || !isWhole) return first;
  const placesIn = (signs: string) =>
    first.left.filter((place) => SIGNS.indexOf(signs.charAt(place / 6)) & (1 << (place % 6)));
  return { ...first, round: Number(round), left: placesIn(left), missed: placesIn(missed) };
}
