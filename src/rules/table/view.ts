import type { Deck } from '../../deck/deck.js';
import { SIDE_PILES } from '../../deck/values.js';
import { PAGE } from './limits.js';
import { newSide } from './side.js';
import type {
  CardId,
  Entry,
  LogLine,
  Placed,
  Shown,
  Side,
  SideView,
  Starts,
  TableCardView,
  TableState,
  TableView,
  Zone,
} from './types.js';
import { isOpen, START_PILES, ZONES } from './zones.js';

const HIDDEN: TableCardView = {};
const NOBODY = newSide([], 0, 0);
const UNKNOWN: Starts = [];

const shown = ({ lists }: TableState, id: CardId) =>
  JSON.parse(typeof id === 'string' ? id : (lists[id % 2]?.cards[id >> 1] ?? '')) as Shown;

/** A seat's own cards, in the order of their list. */
export function listOf(state: TableState, seat: number): Deck | undefined {
  const list = state.lists[seat];
  const written = JSON.parse(list?.written ?? '[]') as Starts;
  const cards = list?.cards.map((_, index) => ({
    ...shown(state, 2 * index + seat),
    pile: SIDE_PILES.find((name) => written[index]?.[START_PILES.indexOf(name)]),
  }));
  return cards && { version: 1, cards };
}

function zoneView(state: TableState, side: Side, zone: Zone, isOwn: boolean) {
  const show = (id: CardId) => shown(state, id);
  const lying = ({ id, down, sideways, counters, token, attached }: Placed): TableCardView => ({
    down,
    sideways,
    counters,
    ...(token && { token }),
    ...(attached && { attached: attached.map(lying) }),
    ...((isOwn || !down) && show(id)),
  });
  switch (zone) {
    case 'deck':
      return side.deck.map((id, index) => (isOwn && index < side.looking ? show(id) : HIDDEN));
    case 'hand':
      return side.hand.flatMap((id, slot) => (id === null ? [] : { slot, ...(isOwn && show(id)) }));
    case 'field':
      return side.field.map((placed) => placed && lying(placed));
    default:
      return side[zone].map((id) => (isOwn || isOpen(zone) ? show(id) : HIDDEN));
  }
}

function sideView(state: TableState, seat: number, isOwn: boolean, told?: TableState) {
  const side = state.sides[seat] ?? NOBODY;
  const before = told?.sides[seat];
  const { life, looking, searching, tallies } = side;
  const back = state.lists[seat]?.back;
  const seen: Partial<Record<keyof SideView, unknown>> = { life, looking, searching, back };
  if (tallies !== before?.tallies) seen.tallies = tallies;
  // Even a change that shows nothing would tell the others of a swap.
  if (!told || (isOwn && state.starts[seat] !== told.starts[seat]))
    seen.starts = (isOwn && state.starts[seat]) || UNKNOWN;
  for (const zone of ZONES) {
    if (side[zone] !== before?.[zone] || (zone === 'deck' && looking !== before.looking))
      seen[zone] = zoneView(state, side, zone, isOwn);
  }
  return seen as SideView;
}

/** The lines from number `since` on, as far as they are kept. */
export function logSince(state: TableState, since: number): LogLine[] {
  const { earlier, latest, logged } = state;
  const wanted = logged - since;
  const pages = wanted > latest.length ? earlier.slice(-Math.ceil(wanted / PAGE)) : [];
  const lines = [...pages.flatMap((page) => JSON.parse(page) as Entry<CardId>[]), ...latest];
  return lines.slice(Math.max(0, lines.length - wanted)).map(({ card, ...line }, index, all) => ({
    card: card === undefined ? card : shown(state, card),
    number: logged - all.length + index,
    ...line,
  }));
}

/**
 * All that a seat may know. For whoever has the view of an earlier state, it leaves out the zones
 * and the lines of the log that are as they were.
 */
export function view(state: TableState, seat: number, told?: TableState): TableView {
  const { sides, turn, conceded, hasOpenHands, history, asking } = state;
  const near = Math.max(0, seat);
  return {
    phase: conceded === undefined ? 'playing' : 'over',
    seat,
    seats: sides.length,
    turn,
    conceded,
    handLimit: hasOpenHands ? 0 : (sides[0]?.hand.length ?? 0),
    canUndo: !!history[seat]?.length,
    asking,
    you: sideView(state, near, near === seat, told),
    opponent: sideView(state, 1 - near, false, told),
    log: logSince(state, told?.logged ?? 0),
  };
}

/** The whole view, from the one before and what `view` gave for its state. */
export function caughtUp(before: TableView, news: TableView): TableView {
  const last = before.log.at(-1)?.number ?? -1;
  return {
    ...news,
    you: { ...before.you, ...news.you },
    opponent: { ...before.opponent, ...news.opponent },
    // A new connection is sent the whole log again.
    log: [...before.log, ...news.log.filter(({ number }) => number > last)],
  };
}
