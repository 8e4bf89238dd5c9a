import { shuffle } from '../../deck/pile.js';
import type { Random } from '../../deck/random.js';
import { stackOf, withStack } from './field.js';
import { MAX_FIELD, MAX_HAND } from './limits.js';
import type { CardId, Placed, Reason, Side, Spot, Target } from './types.js';
import { FIELD_SLOTS, isOpen } from './zones.js';

export const isCount = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export const newSide = (
  [deck = [], sideboard = [], extra = []]: readonly (readonly CardId[])[],
  handSlots: number,
  life: number,
): Side => ({
  deck,
  hand: Array<null>(handSlots).fill(null),
  field: Array<null>(FIELD_SLOTS).fill(null),
  discard: [],
  banished: [],
  sideboard,
  extra,
  life,
  tallies: [],
  looking: 0,
  searching: false,
});

export const heldBy = ({ hand }: Side): CardId[] => hand.filter((id) => id !== null);

/** Where a spot with no index is: the top of a pile. */
const indexOf = (side: Side, { zone, index }: Spot) =>
  index ?? (zone === 'deck' || zone === 'hand' || zone === 'field' ? 0 : side[zone].length - 1);

/** The card that a player can reach at a spot of their own side, or else of the other's. */
export function cardAt(side: Side, spot: Spot, isOwn: boolean): Placed | Reason {
  const { zone, height = side[zone].length, layer = 0 } = spot;
  const index = indexOf(side, spot);
  // A field's slots stay where they are as it grows.
  const hasShifted = zone !== 'field' && height !== side[zone].length;
  if (!Number.isInteger(index) || !Number.isInteger(layer) || hasShifted) return 'noCard';
  const found = side[zone][index] ?? null;
  const card = stackOf(typeof found === 'object' ? found : { id: found })[layer];
  if (!isOwn && (!isOpen(zone) || card?.down)) return 'notYours';
  if (zone === 'deck' && index && index >= side.looking) return 'noCard';
  return card ?? (zone === 'deck' ? 'deckEmpty' : 'noCard');
}

/** The side with `count` cards of a stack on its field replaced by others. */
export function respliced(
  side: Side,
  { index = 0, layer = 0 }: Spot,
  count: number,
  cards: readonly Placed[] = [],
): Side {
  const stack = stackOf(side.field[index]).toSpliced(layer, count, ...cards);
  return { ...side, field: withStack(side.field, index, stack) };
}

/** Only the field gives more than one card at a time. */
export function takeOut(side: Side, spot: Spot, count: number): Side {
  const { zone } = spot;
  const index = indexOf(side, spot);
  if (zone === 'field') return respliced(side, spot, count);
  if (zone === 'hand') return { ...side, hand: side.hand.with(index, null) };
  const looking = zone === 'deck' ? Math.max(0, side.looking - 1) : side.looking;
  return { ...side, [zone]: side[zone].toSpliced(index, 1), looking };
}

export function putOnField(side: Side, cards: readonly Placed[], to: Spot): Side | Reason {
  const { field } = side;
  const { index = field.indexOf(null), layer } = to;
  if (field.flatMap(stackOf).length + cards.length > MAX_FIELD) return 'fieldFull';
  if (!isCount(index, 0, MAX_FIELD - 1) || !isCount(layer ?? 0, 0, Infinity)) return 'invalid';
  return field[index] && layer === undefined
    ? 'taken'
    : respliced(side, { ...to, index }, 0, cards);
}

/** An open hand gains a slot when all are taken, and has any that a hand with a limit could. */
export function putInHand(side: Side, id: CardId, to: Spot, isOpenHand?: boolean): Side | Reason {
  const slots = isOpenHand ? Math.max(MAX_HAND, side.hand.length + 1) : side.hand.length;
  const free = [...side.hand, null].indexOf(null);
  const { index = free } = to;
  if (free === slots) return 'handFull';
  if (!isCount(index, 0, slots - 1)) return 'invalid';
  const length = Math.max(side.hand.length, index + 1);
  const hand = Array.from({ length }, (_, slot) => side.hand[slot] ?? null);
  return hand[index] === null ? { ...side, hand: hand.with(index, id) } : 'taken';
}

/** `isSeen` keeps a card that is put on top of the deck among those being looked at. */
export function putOnPile(side: Side, id: CardId, { zone, bottom }: Target, isSeen: boolean): Side {
  return zone === 'deck' && !bottom
    ? { ...side, deck: [id, ...side.deck], looking: side.looking + Number(isSeen) }
    : { ...side, [zone]: [...side[zone], id] };
}

/** Draws into the first free slots, as many cards as the deck has and the hand takes. */
export function withDrawn(side: Side, count: number, isOpenHand?: boolean): Side {
  const wanted = side.deck.slice(0, count);
  let drawn = 0;
  const hand = side.hand.map((id) => id ?? (drawn < wanted.length ? wanted[drawn++] : id) ?? null);
  const more = isOpenHand ? wanted.slice(drawn) : [];
  drawn += more.length;
  return {
    ...side,
    hand: [...hand, ...more],
    deck: side.deck.slice(drawn),
    looking: Math.max(0, side.looking - drawn),
  };
}

export const withDeckShuffled = (side: Side, random: Random): Side => ({
  ...side,
  deck: shuffle(side.deck, random),
  looking: 0,
  searching: false,
});

/** The cards change places among the slots that they fill. */
export function withHandShuffled(side: Side, random: Random): Side {
  const cards = shuffle(heldBy(side), random);
  return { ...side, hand: side.hand.map((id) => (id === null ? id : (cards.pop() ?? id))) };
}
