import { sidesOf, type Card } from './deck.js';
import { emojiAt } from './emoji-address.js';
import { hash } from './random.js';

/** Signs that any learning platform stores unchanged. Each holds six bits. */
export const SIGNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const NAME_SHIFTS = [0, 6, 12, 18, 24];

const MAX_WORD_LENGTH = 60;

/** A `data:` address has no name, and what follows its last slash is the same in many files. */
const fileAt = (address?: string) =>
  address?.startsWith('data:') ? address : address?.split('/').at(-1);

/** Five signs that find a pair again after an edit of the deck, wherever it and its files have moved. */
export function pairName(card: Card): string {
  const sides = sidesOf(card).map(
    ({ text, alt, image, audio }) => text ?? alt ?? fileAt(image ?? audio),
  );
  const bits = hash(JSON.stringify(sides.sort()));
  return NAME_SHIFTS.map((shift) => SIGNS[(bits >>> shift) % SIGNS.length]).join('');
}

/** What a report calls a pair: the start of each side that has any words, or else its emoji. */
export function wordsOf(card: Card): string[] {
  const sides = sidesOf(card);
  const written = sides.flatMap(({ text, alt }) => text ?? alt ?? []);
  const words = new Set(
    written.length ? written : sides.flatMap(({ image }) => emojiAt(image) ?? []),
  );
  return Array.from(words, (text) => Array.from(text).slice(0, MAX_WORD_LENGTH).join(''));
}
