import { shuffle } from '../../deck/pile.js';
import type { Random } from '../../deck/random.js';
import type { Placed, Reason, Side, Spot, Target } from './types.js';
import { FIELD_SLOTS } from './zones.js';

export const newSide = (deck: Side['deck'], handLimit: number, life: number): Side => ({
  deck,
  hand: Array<null>(handLimit).fill(null),
  field: Array<null>(FIELD_SLOTS).fill(null),
  discard: [],
  banished: [],
  life,
  looking: 0,
  searching: false,
});

/** Where a spot with no index is: the top of a pile. */
const indexOf = (side: Side, { zone, index }: Spot) =>
  index ?? (zone === 'discard' || zone === 'banished' ? side[zone].length - 1 : 0);

/** The card that a player can reach at a spot of their own side, or else of the other's. */
export function cardAt(side: Side, spot: Spot, isOwn: boolean): Placed | Reason {
  const { zone, height = side[zone].length } = spot;
  const index = indexOf(side, spot);
  if (!Number.isInteger(index) || height !== side[zone].length) return 'noCard';
  const found = side[zone][index];
  const card = typeof found === 'number' ? { id: found } : found;
  if (!isOwn && (zone === 'deck' || zone === 'hand' || card?.down)) return 'notYours';
  if (zone === 'deck' && index && index >= side.looking) return 'noCard';
  return card ?? (zone === 'deck' ? 'deckEmpty' : 'noCard');
}

export function takeOut(side: Side, spot: Spot): Side {
  const { zone } = spot;
  const index = indexOf(side, spot);
  if (zone === 'hand' || zone === 'field') return { ...side, [zone]: side[zone].with(index, null) };
  const looking = zone === 'deck' ? Math.max(0, side.looking - 1) : side.looking;
  return { ...side, [zone]: side[zone].toSpliced(index, 1), looking };
}

/** `isSeen` keeps a card that is put on top among those being looked at. */
export function putIn(side: Side, card: Placed, to: Target, isSeen: boolean): Side | Reason {
  const { zone, bottom } = to;
  const { id } = card;
  if (zone === 'deck') {
    return bottom
      ? { ...side, deck: [...side.deck, id] }
      : { ...side, deck: [id, ...side.deck], looking: side.looking + Number(isSeen) };
  }
  if (zone !== 'hand' && zone !== 'field') return { ...side, [zone]: [...side[zone], id] };

  const slots: readonly unknown[] = side[zone];
  if (!slots.includes(null)) return `${zone}Full`;
  const index = to.index ?? slots.indexOf(null);
  if (slots[index] !== null) return index in slots ? 'taken' : 'invalid';
  return { ...side, [zone]: slots.with(index, zone === 'hand' ? id : card) };
}

export const withDeckShuffled = (side: Side, random: Random): Side => ({
  ...side,
  deck: shuffle(side.deck, random),
  looking: 0,
  searching: false,
});

/** The cards change places among the slots that they fill. */
export function withHandShuffled(side: Side, random: Random): Side {
  const cards = shuffle(
    side.hand.filter((id) => id !== null),
    random,
  );
  return { ...side, hand: side.hand.map((id) => (id === null ? id : (cards.pop() ?? id))) };
}
