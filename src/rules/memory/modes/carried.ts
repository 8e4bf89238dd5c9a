import type { Rules } from '../../rules.js';
import type { Memory, MemoryState } from '../types.js';
import { atPar } from './at-par.js';

export const wrongMovesOf = ({ flips, found, carried = 0 }: MemoryState): number =>
  carried + Math.floor(flips / 2) - found.length / 2;

/** Counts the wrong moves from before a restart, so that a round's score agrees with its misses. */
export const withCarriedMoves = (rules: Rules<Memory>): Rules<Memory> => ({
  ...rules,
  view(state, seat) {
    const view = rules.view(state, seat);
    if (!state.carried) return view;
    const moves = view.moves + state.carried;
    const outcome = view.outcome && { ...view.outcome, moves };
    return outcome ? atPar({ ...view, moves, outcome }, () => outcome.par) : { ...view, moves };
  },
});
