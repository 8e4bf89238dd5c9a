import { AUTHORITY, type Rules } from '../../rules.js';
import { isOver, pairAt } from '../state.js';
import type { Memory, MemoryState } from '../types.js';
import { choose, remember } from './computer.js';
import { COMPUTER } from './constants.js';
import { turnOf } from './seats.js';

/** Milliseconds before each of the computer's cards: slow enough for a child to follow. */
const PACE = 1_100;

const isComputersTurn = (state: MemoryState) =>
  !!state.options.opponent &&
  turnOf(state) === COMPUTER &&
  state.started &&
  !state.paused &&
  !isOver(state);

/** It waits for a preview to end, and for a wrong pair to turn back. */
const timeOfNextCard = ({ actedAt = 0, turnBackAt = 0 }: MemoryState) =>
  Math.max(actedAt, turnBackAt, 0) + PACE;

/** The computer takes the second seat. Its moves are timed actions, so they rest when the game does. */
export function withOpponent(rules: Rules<Memory>): Rules<Memory> {
  const apply: Rules<Memory>['apply'] = (before, seat, action, random) => {
    const level = before.options.opponent;
    const step = rules.apply(before, seat, action, random);
    if (!level || 'refused' in step) return step;
    const { time, turned } = step.state;
    const view = rules.view(step.state, COMPUTER);
    const actedAt = turned === before.turned ? before.actedAt : time;
    const recalled = remember(before.recalled ?? [], view, level);
    // The recap is of the player's misses.
    const { missed } = seat === COMPUTER ? before : step.state;
    return { ...step, state: { ...step.state, actedAt, recalled, missed } };
  };

  return {
    ...rules,

    apply(before, seat, action, random) {
      const level = before.options.opponent;
      if (!level || action.type !== 'tick') return apply(before, seat, action, random);
      // The clock of a game that the computer opens has no first flip to start it.
      const isOpening = seat === AUTHORITY && isComputersTurn(before) && !rules.running(before);
      const ticked = isOpening
        ? { state: { ...before, time: action.time }, events: [] }
        : apply(before, seat, action, random);
      if ('refused' in ticked) return ticked;
      const { state } = ticked;
      if (!isComputersTurn(state) || state.time < timeOfNextCard(state)) return ticked;

      const { board, seen, recalled = [] } = state;
      const knowledge = {
        level,
        recalled,
        seen,
        arePair: (a: number, b: number) => !!pairAt(board, [a, b]),
      };
      const index = choose(rules.view(state, COMPUTER), knowledge, random);
      return apply(state, COMPUTER, { type: 'flip', index }, random);
    },

    due(state) {
      const due = rules.due(state);
      const time = isComputersTurn(state) ? timeOfNextCard(state) : Infinity;
      return time < (due?.time ?? Infinity) ? { type: 'tick', time } : due;
    },

    running: (state) => rules.running(state) || isComputersTurn(state),
  };
}
