import { AUTHORITY, type Rules } from '../../rules.js';
import type { Memory, MemoryState } from '../types.js';

export const turnOf = ({ turn, first }: MemoryState): number => turn ?? first ?? 0;

/** Passes the turn on from these seats. A lone card that one of them had turned goes back. */
export function passOver(state: MemoryState, absent: readonly number[]): MemoryState {
  const { seats = 1 } = state.options;
  if (!absent.includes(turnOf(state)) || absent.length >= seats) return state;
  const undone = state.turned.length === 1 && { turned: [], flips: state.flips - 1 };
  return passOver({ ...state, ...undone, turn: (turnOf(state) + 1) % seats }, absent);
}

/** Two to four players take turns. A match earns another. */
export const withSeats = (rules: Rules<Memory>): Rules<Memory> => ({
  ...rules,

  apply(before, seat, action, random) {
    const { seats } = before.options;
    if (!seats || seat === AUTHORITY) return rules.apply(before, seat, action, random);
    const turn = turnOf(before);
    if (!(seat >= 0 && seat < seats)) return { refused: 'seat' };
    // Everyone gets to see a wrong pair for its full time.
    if (action.type === 'flip' && (seat !== turn || before.turnBackAt !== undefined))
      return { refused: 'turn' };

    const step = rules.apply(before, 0, action, random);
    if ('refused' in step) return step;
    const has = (type: string) => step.events.some((event) => event.type === type);
    const owners = has('match') ? [...(before.owners ?? []), seat] : before.owners;
    return {
      state: { ...step.state, owners, turn: has('mismatch') ? (turn + 1) % seats : turn },
      events: step.events.map((event) => ({ seat, ...event })),
    };
  },

  view(state, seat) {
    const view = rules.view(state, seat);
    const { options, found, owners = [] } = state;
    if (!options.seats) return view;
    const points = Array<number>(options.seats).fill(0);
    for (const owner of owners) points[owner] = (points[owner] ?? 0) + 1;
    // Otherwise whoever leads could win by waiting.
    const winners =
      view.phase === 'won'
        ? [...points.keys()].filter((one) => points[one] === Math.max(...points))
        : [];
    return {
      // New keys come before a spread: after one, Node 20 makes a hidden class for each object.
      points,
      ...view,
      turn: turnOf(state),
      cards: view.cards.map((card, index) =>
        card.state === 'matched'
          ? { owner: owners[Math.floor(found.indexOf(index) / 2)], ...card }
          : card,
      ),
      // Moves that others made are no measure of anyone.
      outcome: view.outcome && { ...view.outcome, score: null, stars: 0, points, winners },
    };
  },
});
