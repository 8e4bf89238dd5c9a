import type { Random } from '../../deck/random.js';
import type { Rules } from '../rules.js';
import { handle, isCount, move, type Outcome } from './cards.js';
import { MAX_CHAT, MAX_LOG, MAX_LOOK, MAX_POINTS, PAGE } from './limits.js';
import { setup } from './setup.js';
import { withDeckShuffled, withHandShuffled } from './side.js';
import type { Reason, Side, Table, TableAction, TableState } from './types.js';
import { logSince, view } from './view.js';

type Line = Outcome['lines'][number];
type Change = Outcome & Partial<Pick<TableState, 'turn' | 'conceded'>>;

/** Whoever searches may take or show one of those cards, and touches no other. */
function fitsSearch(action: TableAction) {
  if (action.type === 'move') return action.from.zone === 'deck';
  if (action.type === 'reveal') return action.at.zone === 'deck';
  return !['draw', 'look', 'search'].includes(action.type);
}

function act(
  { sides, turn }: TableState,
  seat: number,
  side: Side,
  action: TableAction,
  random: Random,
): Change | Reason {
  const done = (detail: Partial<Line> = {}, now = side) => ({
    sides: now === side ? sides : sides.with(seat, now),
    lines: [{ action: action.type, ...detail }],
  });
  const shuffleDeck = () =>
    done({ action: 'shuffle', from: 'deck' }, withDeckShuffled(side, random));
  const { length } = side.deck;

  switch (action.type) {
    case 'draw': {
      const drawn = move(sides, seat, { zone: 'deck' }, { zone: 'hand' }, random);
      return typeof drawn === 'string' ? drawn : { ...drawn, lines: [{ action: 'draw' }] };
    }
    case 'move':
      return move(sides, seat, action.from, action.to, random);
    case 'pose':
    case 'count':
    case 'reveal':
      return handle(sides, seat, action);
    case 'shuffle':
      return action.zone === 'hand'
        ? done({ from: 'hand' }, withHandShuffled(side, random))
        : shuffleDeck();
    case 'search': {
      // The order is lost in any case, and that of the list is the easiest to search.
      const deck = side.deck.toSorted((a, b) => a - b);
      return length ? done({}, { ...side, deck, looking: length, searching: true }) : 'deckEmpty';
    }
    case 'look': {
      if (!isCount(action.count, 1, MAX_LOOK)) return 'invalid';
      const looking = Math.min(action.count, length);
      return length ? done({ value: looking }, { ...side, looking }) : 'deckEmpty';
    }
    case 'close':
      if (side.searching) return shuffleDeck();
      return side.looking ? done({}, { ...side, looking: 0 }) : 'invalid';
    case 'life': {
      const { by } = action;
      const life = side.life + by;
      return by && isCount(life, -MAX_POINTS, MAX_POINTS)
        ? done({ by, value: life }, { ...side, life })
        : 'invalid';
    }
    case 'roll':
      return done({ value: 1 + Math.floor(6 * random()) });
    case 'toss':
      return done({ value: Math.floor(2 * random()) });
    case 'pass':
      return turn === seat ? { ...done(), turn: (turn + 1) % sides.length } : 'notYourTurn';
    case 'concede':
      return {
        ...done(),
        sides: sides.map((one) => (one.looking ? withDeckShuffled(one, random) : one)),
        conceded: seat,
      };
    case 'say': {
      const text = action.text.trim().replace(/\s+/g, ' ');
      return text && text.length <= MAX_CHAT ? done({ text }) : 'invalid';
    }
  }
}

/** A table for one or two. The players keep their game's rules, and these keep its secrets. */
export const table: Rules<Table> = {
  setup,

  apply(state, seat, action, random) {
    const side = state.sides[seat];
    if (!side || action.type === 'tick') return { refused: 'notYours' };
    if (state.conceded !== undefined && action.type !== 'say') return { refused: 'over' };
    if (side.searching && !fitsSearch(action)) return { refused: 'searching' };
    const change = act(state, seat, side, action, random);
    if (typeof change === 'string') return { refused: change };

    const { lines, ...changed } = change;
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
