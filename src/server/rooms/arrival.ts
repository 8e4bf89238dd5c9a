import type { World } from '../world.js';
import { gameNamed } from './games/index.js';
import type { Room, Seat } from './room.js';
import { HELD, isHere, playersOf, seatCount, seatOf, withSeat } from './seating.js';

/** Every revision holds the line, so it is short. Those who do not fit in it only watch. */
const LONGEST_LINE = 12;
/** Milliseconds that a finished game waits for its players. */
const AFTER_GAME = 30_000;

export interface Visitor {
  readonly name: string;
  readonly token: string;
  /** That of a tab which was closed. */
  readonly former?: string;
  /** The last revision that its page saw, if that page is connecting anew. */
  readonly since?: number;
  readonly link: string;
}

export const isPlayer = (room: Room | undefined, { token, former }: Visitor): boolean =>
  !!room && playersOf(room).some((seat) => seat.token === token || seat.token === former);

/** Whether another connection has this one's seat. */
export function isReplaced(room: Room, { token, link }: Visitor): boolean {
  const seat = room.seats[seatOf(room, token)];
  return !!seat && seat.link !== link;
}

/** A visitor gets their own seat back, or before the first deal a free one. Anyone else joins the line. */
export function arrive(room: Room, visitor: Visitor, world: World): Room {
  const { name, token, former, since, link } = visitor;
  const own =
    room.seats.find((seat) => seat.token === token) ??
    room.seats.find((seat) => seat.token === former && !isHere(seat, world));
  // A page that slept through the opening of a newer one does not take the seat back by waking.
  if (since !== undefined && since < (own?.claimed ?? 0)) return room;
  const claimed = own && since === undefined ? room.revision + 1 : own?.claimed;
  const seat = { sequence: 0, ...own, name, token, link, claimed, skipped: false };
  const seats = seatsWith(room, seat, own, world);
  if (!seats.includes(seat)) return room;
  const isSeated = seats.indexOf(seat) < seatCount(room);
  return { ...room, seats, touched: isSeated ? world.now : room.touched };
}

function seatsWith(room: Room, seat: Seat, own: Seat | undefined, world: World) {
  const players = playersOf(room);
  const line = room.seats.slice(players.length);
  const isGone = (one: Seat) => !isHere(one, world);
  const except = (seats: readonly Seat[], one?: Seat) => seats.filter((other) => other !== one);

  if (!room.play && !(own && players.includes(own))) {
    const staying =
      players.length < seatCount(room) ? players : except(players, players.findLast(isGone));
    if (staying.length < seatCount(room)) return [...staying, seat, ...except(line, own)];
  }
  if (own) return room.seats.with(room.seats.indexOf(own), seat);
  const ahead = line.length < LONGEST_LINE ? line : except(line, line.find(isGone));
  return ahead.length < LONGEST_LINE ? [...players, ...ahead, seat] : room.seats;
}

export function leave(room: Room, link: string, { now }: World): Room {
  const index = room.seats.findIndex((seat) => seat.link === link);
  return index < 0 ? room : withSeat(room, index, { link: undefined, left: now });
}

/** Whether a newcomer may begin anew in a room that all its players have left. */
export function isAbandoned(room: Room, world: World): boolean {
  const players = playersOf(room);
  if (players.some((seat) => isHere(seat, world))) return false;
  const since = Math.max(room.touched, ...players.map(({ left = 0 }) => left));
  const isOver = room.play && gameNamed(room.game).isOver(room.play.state);
  return world.now - since > (isOver ? AFTER_GAME : HELD);
}
