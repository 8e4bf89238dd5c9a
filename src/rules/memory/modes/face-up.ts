import type { Rules, Step } from '../../rules.js';
import { deadline, keyAt, pairAt, phaseOf } from '../state.js';
import type { Memory, MemoryState } from '../types.js';
import { atPar } from './at-par.js';
import { DOUBLE_TAP_TIME, PENALTY } from './constants.js';

/**
 * A wrong move counts against the pairs of both its cards, since knowing either would have avoided it.
 * A card that answers several others, as "der" does, tells nothing of any one, and a spare has no pair.
 */
function missedIn({ board, turned, found }: MemoryState): string[] {
  const keysOf = (card: number, others: number[]) => [
    ...new Set(
      others
        .filter((other) => other !== card && pairAt(board, [card, other]))
        .map((other) => keyAt(board, [card, other])),
    ),
  ];
  const all = [...board.cards.keys()];
  const own = turned.map((card) => keysOf(card, all)).filter(({ length }) => length === 1);
  if (own.length) return own.flat();
  const open = all.filter((card) => !found.includes(card));
  return turned.flatMap((card) => keysOf(card, open)).slice(0, 1);
}

function charged(before: MemoryState, step: Step<Memory>): Step<Memory> {
  const { time, turnBackAt } = step.state;
  const state = {
    ...step.state,
    time: Math.min(time + PENALTY, deadline(before)),
    turnBackAt: turnBackAt && turnBackAt + PENALTY,
    missed: [...new Set([...before.missed, ...missedIn(step.state)])],
  };
  return { ...step, state };
}

const putsBack = (state: MemoryState, index: number) =>
  phaseOf(state) === 'playing' &&
  state.turned.length === 1 &&
  state.turned[0] === index &&
  state.time >= (state.actedAt ?? 0) + DOUBLE_TAP_TIME;

/**
 * Matching with every card showing. No move is luck, so par is one a pair and any wrong pair is a miss.
 * Choosing a card shows nothing new, so a second tap puts it back.
 */
export const withFaceUp = (rules: Rules<Memory>): Rules<Memory> => ({
  ...rules,

  apply(before, seat, action, random) {
    if (!before.options.faceUp || action.type !== 'flip')
      return rules.apply(before, seat, action, random);
    if (seat === 0 && putsBack(before, action.index))
      return { state: { ...before, turned: [], flips: before.flips - 1 }, events: [] };

    const seen = [...before.board.cards.keys()];
    const step = rules.apply({ ...before, seen, actedAt: before.time }, seat, action, random);
    const isWrong = 'events' in step && step.events.some(({ type }) => type === 'mismatch');
    return isWrong ? charged(before, step) : step;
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
