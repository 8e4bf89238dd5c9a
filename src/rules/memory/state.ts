import type { Card } from '../../deck/deck.js';
import { pairKey } from './deal.js';
import type { Board, MemoryOptions, MemoryState, Phase } from './types.js';

export const milliseconds = (seconds: number): number => Math.round(seconds * 1000);

/** A game on this board, before anything has happened. */
export const fresh = (board: Board, options: MemoryOptions): MemoryState => ({
  options,
  board,
  time: 0 - milliseconds(options.preview ?? 0),
  started: !options.preview,
  paused: false,
  flips: 0,
  turned: [],
  found: [],
  seen: [],
  missed: [],
});

/** How many pairs there are to find. */
export const pairsOn = ({ cards, spares = 0 }: Board): number => (cards.length - spares) / 2;

/** The time at which the game is lost. */
export const deadline = ({ options: { timeLimit, relaxed } }: MemoryState): number =>
  timeLimit && !relaxed ? milliseconds(timeLimit) : Infinity;

export function phaseOf(state: MemoryState): Phase {
  if (state.found.length === 2 * pairsOn(state.board)) return 'won';
  if (state.time >= deadline(state)) return 'lost';
  if (state.paused) return 'paused';
  if (!state.started) return 'waiting';
  return state.time < 0 ? 'preview' : 'playing';
}

export const isOver = (state: MemoryState): boolean => ['won', 'lost'].includes(phaseOf(state));

/** Whether the player has put anything into this game that is still to be finished. */
export const isUnderWay = (state: MemoryState): boolean =>
  (state.options.preview ? state.started : state.flips > 0) && !isOver(state);

/** Where `board.pairs` would list the cards at these two places. */
export function keyAt({ cards }: Board, [first = -1, second = -1]: readonly number[]): string {
  return pairKey(cards[first]?.look ?? -1, cards[second]?.look ?? -1);
}

/** The entry of the deck that lists the cards at these two places as a pair, if one does. */
export const pairAt = (board: Board, places: readonly number[]): Card | undefined =>
  board.pairs[keyAt(board, places)];
