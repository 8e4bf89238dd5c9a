import { WATCHER } from '../rules/protocol.js';
import { gameNamed } from './games/index.js';
import type { Room, Seat, World } from './room.js';

/** Links of processes that died are never taken back, so only the latest are kept. */
const MOST_LINKS = 8;

export interface Visitor {
  readonly name: string;
  readonly token: string;
  readonly link: string;
}

export const isHere = ({ links }: Seat, { peers }: World): boolean =>
  links.some((link) => peers.has(link.slice(0, link.indexOf('/'))));

export function seatOf({ seats }: Room, token: string): number {
  const seat = seats.findIndex((one) => one.token === token);
  return seat < 0 ? WATCHER : seat;
}

export const hostOf = ({ seats }: Room, world: World): number =>
  seats.findIndex((seat) => isHere(seat, world));

export const withSeat = (room: Room, index: number, change: Partial<Seat>): Room => ({
  ...room,
  seats: room.seats.map((seat, one) => (one === index ? { ...seat, ...change } : seat)),
});

/** A visitor gets their own seat back, or before the first deal a free one. Anyone else watches. */
export function arrive(room: Room, { name, token, link }: Visitor, world: World): Room {
  const index = seatOf(room, token);
  const own = room.seats[index];
  if (own) {
    const links = [...own.links, link].slice(-MOST_LINKS);
    return { ...withSeat(room, index, { name, links, skipped: false }), touched: world.now };
  }
  if (room.play) return room;
  const { mostSeats } = gameNamed(room.game);
  const gone =
    room.seats.length < mostSeats ? undefined : room.seats.findLast((seat) => !isHere(seat, world));
  const seats = [
    ...room.seats.filter((seat) => seat !== gone),
    { name, token, sequence: 0, links: [link] },
  ];
  return seats.length > mostSeats ? room : { ...room, seats, touched: world.now };
}

export function leave(room: Room, link: string): Room {
  const index = room.seats.findIndex(({ links }) => links.includes(link));
  const links = room.seats[index]?.links.filter((one) => one !== link);
  return links ? withSeat(room, index, { links }) : room;
}

/** The seats of the next game, if it is time to deal one. */
export function nextSeats(room: Room, world: World): readonly Seat[] | undefined {
  const { seats, setup, play } = room;
  if (play)
    return seats.every(({ ready, skipped }) => !!ready || skipped) &&
      seats.some(({ ready }) => ready)
      ? seats
      : undefined;
  const here = seats.filter((seat) => isHere(seat, world));
  const enough = here[0]?.ready ? 2 : setup?.capacity;
  return setup && here.length >= (enough ?? Infinity) ? here.slice(0, setup.capacity) : undefined;
}
