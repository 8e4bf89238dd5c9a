import type { Random } from '../../deck/random.js';
import { actOnCard, makeToken, move, type Effect } from './cards.js';
import { stacked, stackOf } from './field.js';
import {
  MAX_CHAT,
  MAX_LABEL,
  MAX_LOOK,
  MAX_POINTS,
  MAX_TALLIES,
  MAX_TALLY_NAME,
} from './limits.js';
import { heldBy, isCount, withDeckShuffled, withDrawn, withHandShuffled } from './side.js';
import type { Reason, Side, Swap, TableAction, TableState, UndoAction } from './types.js';
import { START_PILES } from './zones.js';

type Line = Effect['lines'][number];

/** A player's words on one line, or nothing if there are none or too many. */
function oneLine(text: unknown, most: number) {
  const words = typeof text === 'string' ? text.trim().replace(/\s+/g, ' ') : '';
  return words.length > most ? '' : words;
}

/** The log tells that a player is swapping, but not how many cards. */
function swap({ starts, latest }: TableState, seat: number, action: Swap): Effect | Reason {
  const { card, from, to } = action;
  const own = starts[seat] ?? [];
  const counts = own[card]?.map(
    (count, pile) => count + Number(START_PILES[pile] === to) - Number(START_PILES[pile] === from),
  );
  if (!counts || counts.includes(-1)) return 'noCard';
  const isKnown = latest.some((line) => line.seat === seat && line.action === 'swap');
  return {
    starts: starts.with(seat, own.with(card, counts)),
    lines: isKnown ? [] : [{ action: 'swap' }],
  };
}

/** What each action but an undo does. */
export function act(
  state: TableState,
  seat: number,
  side: Side,
  action: Exclude<TableAction, UndoAction>,
  random: Random,
): Effect | Reason {
  const { sides, hasOpenHands } = state;
  const done = (detail: Partial<Line> = {}, now = side) => ({
    sides: now === side ? sides : sides.with(seat, now),
    lines: [{ action: action.type, ...detail }],
  });
  const shuffleDeck = () =>
    done({ action: 'shuffle', from: 'deck' }, withDeckShuffled(side, random));
  const { length } = side.deck;

  switch (action.type) {
    case 'draw': {
      const { count = 1 } = action;
      if (!isCount(count, 1, Infinity)) return 'invalid';
      const now = withDrawn(side, count, hasOpenHands);
      const value = length - now.deck.length;
      if (!value) return length ? 'handFull' : 'deckEmpty';
      return { ...done(value > 1 ? { value } : {}, now), shows: true };
    }
    case 'mulligan': {
      const held = heldBy(side);
      const { count = held.length } = action;
      if (!isCount(count, 0, Infinity)) return 'invalid';
      const emptied = { ...side, deck: [...side.deck, ...held], hand: side.hand.map(() => null) };
      const now = withDrawn(withDeckShuffled(emptied, random), count, hasOpenHands);
      return { ...done({ value: heldBy(now).length }, now), shows: true };
    }
    case 'move':
      return move(state, seat, action.from, action.to, random);
    case 'pose':
    case 'count':
    case 'reveal':
    case 'copy':
      return actOnCard(sides, seat, action);
    case 'token': {
      const { face } = action;
      const { text, alt, image } = typeof face === 'string' ? { text: face } : { ...face };
      const name = oneLine(text ?? alt, MAX_LABEL);
      const shown = { face: image && !text ? { image, alt: name } : { image, text: name } };
      return name ? makeToken(sides, seat, JSON.stringify(shown)) : 'invalid';
    }
    case 'straighten': {
      const field = side.field.map((placed) => {
        const stack = stackOf(placed);
        const upright = stack.map((card) => ({ ...card, sideways: false }));
        return stack.some(({ sideways }) => sideways) ? stacked(upright) : placed;
      });
      return done({}, { ...side, field });
    }
    case 'shuffle':
      return action.zone === 'hand'
        ? done({ from: 'hand' }, withHandShuffled(side, random))
        : shuffleDeck();
    case 'search': {
      // The order is lost in any case, and that of the list is the easiest to search.
      const deck = side.deck.toSorted((a, b) => Number(a) - Number(b));
      const now = { ...side, deck, looking: length, searching: true };
      return length ? { ...done({}, now), shows: true } : 'deckEmpty';
    }
    case 'look': {
      if (!isCount(action.count, 1, MAX_LOOK)) return 'invalid';
      const looking = Math.min(action.count, length);
      if (!length) return 'deckEmpty';
      return { ...done({ value: looking }, { ...side, looking }), shows: true };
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
    case 'tally': {
      const { by } = action;
      const name = oneLine(action.name, MAX_TALLY_NAME);
      const values = new Map(side.tallies.map((one) => [one.name, one.value]));
      const value = (values.get(name) ?? 0) + by;
      const tallies = [...values.set(name, value)].flatMap(([name, value]) =>
        value ? { name, value } : [],
      );
      return name && by && isCount(value, 0, MAX_POINTS) && tallies.length <= MAX_TALLIES
        ? done({ text: name, by, value }, { ...side, tallies })
        : 'invalid';
    }
    case 'roll':
      return done({ value: 1 + Math.floor(6 * random()) });
    case 'toss':
      return done({ value: Math.floor(2 * random()) });
    case 'pass':
      return { ...done(), turn: (seat + 1) % sides.length };
    case 'concede':
      return {
        ...done(),
        sides: sides.map((one) => (one.looking ? withDeckShuffled(one, random) : one)),
        conceded: seat,
      };
    case 'say': {
      const text = oneLine(action.text, MAX_CHAT);
      return text ? done({ text }) : 'invalid';
    }
    case 'swap':
      return swap(state, seat, action);
  }
}
