import type { Deck } from '../deck/deck.js';

export function toCsv(deck: Deck): Blob {
  throw new Error(`Not yet written: ${deck.title ?? ''}`);
}
