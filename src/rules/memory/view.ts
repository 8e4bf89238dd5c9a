import { score, stars } from '../score.js';
import { par } from './par.js';
import { deadline, isOver, pairAt, pairsOn, phaseOf } from './state.js';
import type { CardView, MemoryState, MemoryView, Outcome } from './types.js';

const DOWN: CardView = { state: 'down' };

const movesOf = ({ flips }: MemoryState) => Math.floor(flips / 2);

export function outcomeOf(state: MemoryState): Outcome {
  const { board, options, flips } = state;
  const won = phaseOf(state) === 'won';
  const target = par(pairsOn(board), !!options.preview);
  const moves = movesOf(state);
  const seconds = state.time / 1000;
  const points = won ? score(target, moves, seconds) : 0;
  return {
    won,
    moves,
    flips,
    seconds,
    par: target,
    score: options.relaxed ? null : points,
    stars: won && !options.relaxed ? stars(points) : 0,
    missed: state.missed.flatMap((key) => board.pairs[key] ?? []),
  };
}

export function view(state: MemoryState, seat: number): MemoryView {
  const { board, time, turned, found } = state;
  const phase = phaseOf(state);
  const pair = pairAt(board, turned);
  const end = state.started && time < 0 ? 0 : deadline(state);
  const now = state.started ? time : 0;

  const cards = board.cards.map(({ face }, index): CardView => {
    const isUp = phase === 'preview' || turned.includes(index);
    const state = found.includes(index) ? 'matched' : isUp ? 'up' : 'down';
    return state === 'down' ? DOWN : phase === 'paused' ? { state } : { state, face };
  });

  return {
    phase,
    turn: 0,
    seat,
    cards,
    pairs: pairsOn(board),
    found: found.length / 2,
    moves: movesOf(state),
    flips: state.flips,
    seconds: Math.max(0, time) / 1000,
    secondsLeft: end < Infinity ? (end - now) / 1000 : undefined,
    relaxed: !!state.options.relaxed,
    turned,
    wrong: turned.length === 2 && !pair,
    note: phase === 'paused' ? undefined : pair?.note,
    ...(isOver(state) && { outcome: outcomeOf(state), revealed: board }),
  };
}
