import type { Rules } from '../../rules.js';
import { deadline } from '../state.js';
import type { Memory } from '../types.js';
import { atPar } from './at-par.js';

/** What a wrong pair adds to the clock, in milliseconds, so that guessing does not pay. */
export const PENALTY = 3_000;

/** Matching with every card showing. No move is luck, so par is one a pair and any wrong pair is a miss. */
export const faceUp = (rules: Rules<Memory>): Rules<Memory> => ({
  ...rules,

  apply(before, ...rest) {
    if (!before.options.faceUp) return rules.apply(before, ...rest);
    const step = rules.apply({ ...before, seen: [...before.board.cards.keys()] }, ...rest);
    if ('refused' in step || !step.events.some(({ type }) => type === 'mismatch')) return step;
    const { time, turnBackAt } = step.state;
    const later = Math.min(time + PENALTY, deadline(before));
    return {
      ...step,
      state: { ...step.state, time: later, turnBackAt: turnBackAt && turnBackAt + PENALTY },
    };
  },

  view(state, seat) {
    const view = rules.view(state, seat);
    if (!state.options.faceUp || view.phase === 'paused' || view.phase === 'waiting') return view;
    const cards = view.cards.map((card, index) =>
      card.state === 'down' ? { state: 'up' as const, face: state.board.cards[index]?.face } : card,
    );
    return atPar({ ...view, cards, faceUp: true }, () => view.pairs);
  },
});
