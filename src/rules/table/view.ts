import { newSide } from './side.js';
import type {
  CardId,
  LogLine,
  Shown,
  SideView,
  TableCardView,
  TableState,
  TableView,
} from './types.js';

const HIDDEN: TableCardView = {};
const NOBODY = newSide([], 0, 0);

function shown({ decks }: TableState, id: CardId): Shown {
  const { face = {}, note } = decks[id % 2]?.cards[id >> 1] ?? {};
  return { face, note };
}

function sideView(state: TableState, seat: number, isOwn: boolean): SideView {
  const { deck, hand, field, discard, banished, ...open } = state.sides[seat] ?? NOBODY;
  const show = (id: CardId) => shown(state, id);
  return {
    ...open,
    back: state.decks[seat]?.back,
    deck: deck.map((id, index) => (isOwn && index < open.looking ? show(id) : HIDDEN)),
    hand: hand.flatMap((id, slot) => (id === null ? [] : { ...(isOwn && show(id)), slot })),
    field: field.map((placed) => {
      if (!placed) return placed;
      const { id, ...pose } = placed;
      return isOwn || !pose.down ? { ...show(id), ...pose } : pose;
    }),
    discard: discard.map(show),
    banished: banished.map(show),
  };
}

/** The lines from number `since` on, as far as they are kept. */
export function logSince(state: TableState, since: number): LogLine[] {
  const { earlier, latest, logged } = state;
  const wanted = logged - since;
  const lines = wanted > latest.length ? [...earlier, ...latest] : latest;
  return lines.slice(Math.max(0, lines.length - wanted)).map(({ card, ...line }, index, all) => ({
    ...line,
    card: card === undefined ? card : shown(state, card),
    number: logged - all.length + index,
  }));
}

/** All that a seat may know. Whoever has the log up to line `since` need not get that again. */
export function view(state: TableState, seat: number, since = 0): TableView {
  const { sides, turn, conceded } = state;
  const near = Math.max(0, seat);
  return {
    phase: conceded === undefined ? 'playing' : 'over',
    seat,
    seats: sides.length,
    turn,
    conceded,
    handLimit: sides[0]?.hand.length ?? 0,
    you: sideView(state, near, near === seat),
    opponent: sideView(state, 1 - near, false),
    log: logSince(state, since),
  };
}
