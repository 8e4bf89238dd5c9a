import { sidesOf, type Card } from './deck.js';
import { hash } from './random.js';

/** Signs that any learning platform stores unchanged. Each holds six bits. */
export const SIGNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const NAME_SHIFTS = [0, 6, 12, 18, 24];

const MAX_WORD_LENGTH = 60;

/** Five signs that find a pair again after an edit of the deck, wherever it and its files have moved. */
export function pairName(card: Card): string {
  const sides = sidesOf(card).map(
    ({ text, alt, image, audio }) => text ?? alt ?? (image ?? audio)?.split('/').at(-1),
  );
  const bits = hash(JSON.stringify(sides.sort()));
  return NAME_SHIFTS.map((shift) => SIGNS[(bits >>> shift) % SIGNS.length]).join('');
}

/** What a report calls a pair: the start of each side that has any words. */
export function wordsOf(card: Card): string[] {
  const words = new Set(sidesOf(card).flatMap(({ text, alt }) => text ?? alt ?? []));
  return Array.from(words, (text) => Array.from(text).slice(0, MAX_WORD_LENGTH).join(''));
}
