import type { Random } from '../../deck/random.js';
import { MAX_POINTS } from './limits.js';
import { cardAt, putIn, takeOut, withDeckShuffled } from './side.js';
import type { CardId, Entry, Placed, Reason, Side, Spot, TableAction, Target } from './types.js';
import { ZONES } from './zones.js';

/** What an action makes of the sides, and what it adds to the log. */
export interface Outcome {
  readonly sides: readonly Side[];
  readonly lines: readonly Omit<Entry<CardId>, 'seat'>[];
}

type Sides = Outcome['sides'];

export const isCount = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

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
  before: Sides,
  seat: number,
  from: Spot,
  to: Target,
  random: Random,
): Outcome | Reason {
  const found = reach(before, seat, from);
  if (typeof found === 'string') return found;
  const { owner, side, card, place } = found;
  const { zone, seat: receiver = seat } = to;
  const [isField, isDeck] = [zone === 'field', zone === 'deck'];
  if (isDeck && receiver !== seat) return 'notYours';

  const rest = takeOut(side, from);
  const endsSearch = side.searching && from.zone === 'deck';
  const sides = before.with(owner, endsSearch ? withDeckShuffled(rest, random) : rest);
  const target = sides[receiver];
  if (!target || !ZONES.includes(zone)) return 'invalid';
  const { down = card.down, sideways = card.sideways } = to;
  const pose = isField ? { down, sideways } : {};
  const isSeen = !endsSearch && !!before[seat]?.looking;
  const filled = putIn(target, { ...card, ...pose }, to, isSeen);
  if (typeof filled === 'string') return filled;

  const shuffles = isDeck && to.shuffle;
  const isHidden = isDeck || zone === 'hand' || pose.down;
  const line = {
    action: 'move',
    card: isHidden ? undefined : card.id,
    ...place,
    to: zone,
    toSeat: receiver === seat ? undefined : receiver,
    bottom: isDeck ? to.bottom : undefined,
    ...pose,
  } as const;
  const shuffled = { action: 'shuffle', from: 'deck' } as const;
  return {
    sides: sides.with(receiver, shuffles ? withDeckShuffled(filled, random) : filled),
    lines: shuffles ? [line, shuffled] : endsSearch ? [shuffled, line] : [line],
  };
}

/** What can be done to a card where it lies. */
export function handle(
  sides: Sides,
  seat: number,
  action: Extract<TableAction, { at: Spot }>,
): Outcome | Reason {
  const { type, at } = action;
  const found = reach(sides, seat, at);
  if (typeof found === 'string') return found;
  const { owner, side, card, place } = found;
  if (type === 'reveal') return { sides, lines: [{ action: type, card: card.id, ...place }] };
  if (at.zone !== 'field') return 'invalid';

  const changed = (now: Placed, detail: object): Outcome => ({
    sides: sides.with(owner, { ...side, field: side.field.with(at.index ?? 0, now) }),
    lines: [{ action: type, card: now.down ? undefined : card.id, ...place, ...detail }],
  });
  if (type === 'pose') {
    const { down = card.down, sideways = card.sideways } = action;
    return changed({ ...card, down, sideways }, { down, sideways });
  }
  const value = (card.counters ?? 0) + action.by;
  return isCount(value, 0, MAX_POINTS)
    ? changed({ ...card, counters: value }, { value })
    : 'invalid';
}
