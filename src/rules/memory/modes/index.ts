import type { Rules } from '../../rules.js';
import { memory } from '../memory.js';
import { isOver } from '../state.js';
import type { Memory } from '../types.js';
import { assigned } from './assignment.js';
import { carried } from './carried.js';
import { faceUp } from './face-up.js';
import { opposed } from './opponent.js';
import { seated } from './seats.js';
import { sided } from './sides.js';

/** Each mode has its say in the outcome, so the event that tells of it is made last. */
const concluded = (rules: Rules<Memory>): Rules<Memory> => ({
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
export const memoryWithModes = concluded(assigned(opposed(seated(sided(carried(faceUp(memory)))))));
