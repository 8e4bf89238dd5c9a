import type { Random } from '../../deck/random.js';
import { stackOf } from './field.js';
import { MAX_POINTS } from './limits.js';
import {
  cardAt,
  isCount,
  putInHand,
  putOnField,
  putOnPile,
  respliced,
  takeOut,
  withDeckShuffled,
} from './side.js';
import type {
  CardId,
  Entry,
  Placed,
  Reason,
  Spot,
  TableAction,
  TableState,
  Target,
  Zone,
} from './types.js';
import { isOpen, ZONES } from './zones.js';

/** What an action makes of the state, and what it adds to the log. */
export interface Effect extends Partial<TableState> {
  /** A line is that of whoever acts, unless it names a seat. */
  readonly lines: readonly (Omit<Entry<CardId>, 'seat'> & { readonly seat?: number })[];
  /** Whether someone has seen a card that was hidden from them. */
  readonly shows?: boolean;
}

type Sides = TableState['sides'];

/** The seats that see a card in a zone, as one bit each. */
const audienceOf = (zone: Zone, owner: number, isDown?: boolean) =>
  isOpen(zone) && !isDown ? 0b11 : zone === 'deck' ? 0 : 1 << owner;

function reach(sides: Sides, seat: number, spot: Spot) {
  const owner = spot.seat ?? seat;
  const side = sides[owner];
  if (!side || !ZONES.includes(spot.zone)) return 'invalid';
  const card = cardAt(side, spot, owner === seat);
  if (typeof card === 'string') return card;
  const place = { from: spot.zone, fromSeat: owner === seat ? undefined : owner };
  return { owner, side, card, place };
}

/** A search ends as its card is taken, so that the card can go on top of the shuffled rest. */
export function move(
  { sides: before, hasOpenHands }: TableState,
  seat: number,
  from: Spot,
  to: Target,
  random: Random,
): Effect | Reason {
  const found = reach(before, seat, from);
  if (typeof found === 'string') return found;
  const { owner, side, card, place } = found;
  const { zone, seat: receiver = seat } = to;
  const [isField, isDeck] = [zone === 'field', zone === 'deck'];
  if (!ZONES.includes(zone)) return 'invalid';
  if (receiver !== seat && !isOpen(zone) && zone !== 'hand') return 'notYours';

  // What is attached may be face down, so only its own player takes it along, on their own field.
  const isOwn = owner === seat && receiver === seat;
  const carries = isField && from.zone === zone && isOwn && from.layer === undefined;
  const carried = carries ? stackOf(side.field[from.index ?? 0]).slice(1) : [];
  const rest = takeOut(side, from, 1 + carried.length);
  const endsSearch = side.searching && from.zone === 'deck';
  const sides = before.with(owner, endsSearch ? withDeckShuffled(rest, random) : rest);
  const target = sides[receiver];
  if (!target) return 'invalid';
  const { id, token, down = false } = card;
  const pose = isField
    ? { down: to.down ?? card.down, sideways: to.sideways ?? card.sideways }
    : {};
  const put = () => {
    if (isField) return putOnField(target, [{ ...card, ...pose }, ...carried], to);
    if (token) return target;
    if (zone === 'hand') return putInHand(target, id, to, hasOpenHands);
    return putOnPile(target, id, to, !endsSearch && !!before[seat]?.looking);
  };
  const filled = put();
  if (typeof filled === 'string') return filled;

  const shuffles = isDeck && to.shuffle;
  const audience = audienceOf(zone, receiver, pose.down);
  const line = {
    action: 'move',
    card: audience === 0b11 ? id : undefined,
    ...place,
    to: zone,
    toSeat: receiver === seat ? undefined : receiver,
    bottom: isDeck ? to.bottom : undefined,
    ...pose,
    ...(token && { token }),
    ...(isField && target.field[to.index ?? -1] && { stacked: true }),
  } as const;
  const shuffled = { action: 'shuffle', from: 'deck' } as const;
  return {
    sides: sides.with(receiver, shuffles ? withDeckShuffled(filled, random) : filled),
    lines: shuffles ? [line, shuffled] : endsSearch ? [shuffled, line] : [line],
    shows: !!(audience & ~audienceOf(from.zone, owner, down)),
  };
}

/** Puts a token on the first free slot of a player's field. */
export function makeToken(sides: Sides, seat: number, id: CardId): Effect | Reason {
  const side = sides[seat];
  const filled = side ? putOnField(side, [{ id, token: true }], { zone: 'field' }) : 'invalid';
  if (typeof filled === 'string') return filled;
  return { sides: sides.with(seat, filled), lines: [{ action: 'token', card: id }] };
}

/** What can be done to a card where it lies. */
export function actOnCard(
  sides: Sides,
  seat: number,
  action: Extract<TableAction, { at: Spot }>,
): Effect | Reason {
  const { type, at } = action;
  const found = reach(sides, seat, at);
  if (typeof found === 'string') return found;
  const { owner, side, card, place } = found;
  if (type === 'reveal') return { lines: [{ action: type, card: card.id, ...place }], shows: true };
  if (at.zone !== 'field') return 'invalid';

  const changed = (now: Placed, detail: object): Effect => ({
    sides: sides.with(owner, respliced(side, at, 1, [now])),
    lines: [{ action: type, card: now.down ? undefined : card.id, ...place, ...detail }],
    shows: card.down && !now.down,
  });
  if (type === 'pose') {
    const { down = card.down, sideways = card.sideways } = action;
    return changed({ ...card, down, sideways }, { down, sideways });
  }
  if (type === 'count') {
    const value = (card.counters ?? 0) + action.by;
    return isCount(value, 0, MAX_POINTS)
      ? changed({ ...card, counters: value }, { value })
      : 'invalid';
  }
  return card.down ? 'invalid' : makeToken(sides, seat, card.id);
}
