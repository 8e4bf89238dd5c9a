import type { Rules } from '../../rules.js';
import { memory } from '../memory.js';
import { isOver } from '../state.js';
import type { Memory } from '../types.js';
import { withAssignment } from './assignment.js';
import { withCarriedMoves } from './carried.js';
import { withFaceUp } from './face-up.js';
import { withOpponent } from './opponent.js';
import { withSeats } from './seats.js';
import { withSides } from './sides.js';

/** Any mode may change the outcome, so the outermost layer makes the `end` event. */
const withEndEvent = (rules: Rules<Memory>): Rules<Memory> => ({
  ...rules,
  apply(...move) {
    const step = rules.apply(...move);
    if ('refused' in step) return step;
    const events = step.events.filter(({ type }) => type !== 'end');
    const outcome = isOver(step.state) ? rules.view(step.state, 0).outcome : undefined;
    return { ...step, events: outcome ? [...events, { type: 'end', ...outcome }] : events };
  },
});

/** The rules of the memory game with every mode. Each is a layer that its option turns on. */
export const memoryWithModes = withEndEvent(
  withAssignment(withOpponent(withSeats(withSides(withCarriedMoves(withFaceUp(memory)))))),
);
