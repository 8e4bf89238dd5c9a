import type { Deck } from '../../../deck/deck.js';
import type { Progress } from '../types.js';
import { SIGNS } from '../../../deck/pair-name.js';
import { carryOver, firstProgress } from './progress.js';

/** Shorter names would be mistaken for each other. */
const SHORTEST_NAME = 3;
/** What packed progress may spend on its pairs, of the 4,096 characters that SCORM keeps. */
const MOST_CHARACTERS = 3_350;

function packPlaces(places: readonly number[], size: number) {
  const groups = Array<number>(Math.ceil(size / 6)).fill(0);
  for (const place of places) {
    const group = Math.floor(place / 6);
    groups[group] = (groups[group] ?? 0) | (1 << (place % 6));
  }
  return groups.map((bits) => SIGNS[bits]).join('');
}

const unpackPlaces = (signs: string, size: number) =>
  [...Array(size).keys()].filter(
    (place) => SIGNS.indexOf(signs.charAt(place / 6)) & (1 << (place % 6)),
  );

/**
 * An assignment's progress as text, of under 3,400 characters for the largest deck. Up to 1,000 pairs,
 * there is room for their names.
 */
export function packProgress({ deck, size, round, left, missed, names }: Progress): string {
  const length = Math.floor(MOST_CHARACTERS / size - 2 / 6);
  const named =
    names && length >= SHORTEST_NAME
      ? [size, names.map((name) => name.slice(0, length)).join('')]
      : [];
  return [1, deck, round, packPlaces(left, size), packPlaces(missed, size), ...named].join('.');
}

const PACKED = /^1\.(\d+)\.([1-9]\d*)\.([\w-]+)\.([\w-]+)(?:\.([1-9]\d*)\.([\w-]+))?$/;

/** Progress that is damaged, or is of another deck, gives a fresh start. */
export function unpackProgress(text: string, deck: Deck): Progress {
  const [, name, round, left = '', missed = '', count, names = ''] = PACKED.exec(text) ?? [];
  const size = Number(count ?? deck.cards.length);
  const isWhole =
    [left, missed].every(({ length }) => length === Math.ceil(size / 6)) &&
    names.length % size === 0;
  if (!isWhole) return firstProgress(deck);
  const packed = {
    deck: Number(name),
    size,
    round: Number(round),
    left: unpackPlaces(left, size),
    missed: unpackPlaces(missed, size),
    names: names.match(new RegExp(`.{${names.length / size}}`, 'g'))?.filter(Boolean),
  };
  return carryOver(packed, deck)?.progress ?? firstProgress(deck);
}
