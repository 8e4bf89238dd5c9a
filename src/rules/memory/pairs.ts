import type { Deck } from '../../deck/deck.js';
import { pairLook } from '../../deck/looks.js';
import { keyAt } from './state.js';
import type { Board, MemoryState } from './types.js';

/** Whether the deck still lists every pair of this board. */
export function isDealtFrom(board: Board, deck: Deck): boolean {
  const listed = new Set(deck.cards.map(pairLook));
  return Object.values(board.pairs).every((card) => listed.has(pairLook(card)));
}

/** The keys of the pairs that have been found. */
export const foundKeys = ({ board, found }: MemoryState): string[] =>
  found.flatMap((_, index) => (index % 2 ? [] : keyAt(board, found.slice(index))));
