import type { Random } from '../../deck/random.js';
import type { Rules } from '../rules.js';
import { act } from './acts.js';
import type { Effect } from './cards.js';
import { historyAfter, undo } from './history.js';
import { MAX_LOG, PAGE } from './limits.js';
import { setup } from './setup.js';
import type { Reason, Side, Table, TableAction, TableState } from './types.js';
import { logSince, view } from './view.js';

/** Whether an action leaves this game as it is. It cannot be undone, and may follow the game's end. */
export const isAside = ({ type }: TableAction): boolean => type === 'say' || type === 'swap';

/** Whoever searches may take or show one of those cards, and touches no other. */
function fitsSearch(action: TableAction) {
  if (action.type === 'move') return action.from.zone === 'deck';
  if (action.type === 'reveal') return action.at.zone === 'deck';
  return !['draw', 'mulligan', 'look', 'search'].includes(action.type);
}

/** An action's effect, with the way back from it. */
function effectOf(
  state: TableState,
  seat: number,
  side: Side,
  action: TableAction,
  random: Random,
): Effect | Reason {
  if (action.type === 'takeBack' || action.type === 'answer') return undo(state, seat, action);
  if (isAside(action)) return act(state, seat, side, action, random);
  if (state.conceded !== undefined) return 'over';
  if (side.searching && !fitsSearch(action)) return 'searching';

  let isChance = false;
  const effect = act(state, seat, side, action, () => {
    isChance = true;
    return random();
  });
  if (typeof effect === 'string') return effect;
  const { shows = false, ...change } = effect;
  // A move may come after the shuffle that ends a search.
  const line = state.logged + Number(change.lines[1]?.action === 'move');
  const step = { line, needsConsent: shows || isChance };
  return { ...change, ...historyAfter(state, { ...state, ...change }, seat, step) };
}

/** A table for one or two. The players keep their game's rules, and these keep its secrets. */
export const table: Rules<Table> = {
  setup,

  apply(state, seat, action, random) {
    const side = state.sides[seat];
    if (!side || action.type === 'tick') return { refused: 'notYours' };
    const effect = effectOf(state, seat, side, action, random);
    if (typeof effect === 'string') return { refused: effect };

    const { lines, ...changed } = effect;
    const latest = [...state.latest, ...lines.map((line) => ({ seat, ...line }))];
    const log =
      latest.length < PAGE
        ? { latest }
        : {
            earlier: [...state.earlier, JSON.stringify(latest)].slice(-MAX_LOG / PAGE),
            latest: [],
          };
    const next = { ...state, ...changed, ...log, logged: state.logged + lines.length };
    const events = logSince(next, state.logged).map((line) => ({
      type: 'change' as const,
      ...line,
    }));
    return { state: next, events };
  },

  view: (state, seat) => view(state, seat),
  due: () => undefined,
  running: () => false,
};
