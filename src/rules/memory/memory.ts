import { AUTHORITY, type Refusal, type Rules, type Step, type Tick } from '../rules.js';
import { deal } from './deal.js';
import { flip } from './flip.js';
import { deadline, fresh, isOver, isUnderWay, phaseOf } from './state.js';
import type { Memory, MemoryAction, MemoryState, Phase } from './types.js';
import { outcomeOf, view } from './view.js';

const ALLOWED_IN: Record<MemoryAction['type'], readonly Phase[] | undefined> = {
  flip: ['playing'],
  start: ['waiting'],
  pause: ['preview', 'playing'],
  resume: ['paused'],
};

/** A small deck is dealt whole. */
export const defaultPairs = (inDeck: number): number => (inDeck > 12 ? 8 : inDeck);

const running = (state: MemoryState) => isUnderWay(state) && !state.paused;

function tick(state: MemoryState, { time }: Tick): Step<Memory> | Refusal {
  if (!running(state) || !(time >= state.time)) return { refused: 'time' };
  const turnBack = time >= (state.turnBackAt ?? Infinity) && { turned: [], turnBackAt: undefined };
  return { state: { ...state, ...turnBack, time: Math.min(time, deadline(state)) }, events: [] };
}

function act(state: MemoryState, action: MemoryAction): Step<Memory> | Refusal {
  if (!ALLOWED_IN[action.type]?.includes(phaseOf(state))) return { refused: 'phase' };
  if (action.type === 'flip') return flip(state, action.index);
  return { state: { ...state, started: true, paused: action.type === 'pause' }, events: [] };
}

/** The rules of the memory game. */
export const memory: Rules<Memory> = {
  setup([deck], { pile = [], ...options }, random) {
    const pairs = options.pairs ?? defaultPairs(deck.cards.length);
    return fresh(deal(deck, pairs, pile, random), options);
  },

  apply(state, seat, action) {
    if (seat !== (action.type === 'tick' ? AUTHORITY : 0)) return { refused: 'seat' };
    const step = action.type === 'tick' ? tick(state, action) : act(state, action);
    if ('refused' in step || !isOver(step.state)) return step;
    return { ...step, events: [...step.events, { type: 'end', ...outcomeOf(step.state) }] };
  },

  due(state) {
    const time = state.time < 0 ? 0 : Math.min(state.turnBackAt ?? Infinity, deadline(state));
    return running(state) && time < Infinity ? { type: 'tick', time } : undefined;
  },

  view,
  running,
};
