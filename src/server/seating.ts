import { WATCHER } from '../rules/protocol.js';
import { gameNamed } from './games/index.js';
import type { Room, Seat, World } from './room.js';

/** Links of processes that died are never taken back, so only the latest are kept. */
const MOST_LINKS = 8;
/** Milliseconds that a room waits for players who are gone, before newcomers take their place. */
const [HELD, AFTER_GAME] = [10 * 60_000, 30_000];

export interface Visitor {
  readonly name: string;
  readonly token: string;
  /** That of a tab which was closed. */
  readonly former?: string;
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
export function arrive(room: Room, { name, token, former, link }: Visitor, world: World): Room {
  const own =
    room.seats.find((seat) => seat.token === token) ??
    room.seats.find((seat) => seat.token === former && !isHere(seat, world));
  if (own) {
    const links = [...own.links, link].slice(-MOST_LINKS);
    return {
      ...withSeat(room, room.seats.indexOf(own), { name, token, links, skipped: false }),
      touched: world.now,
    };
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

export function leave(room: Room, link: string, { now }: World): Room {
  const index = room.seats.findIndex(({ links }) => links.includes(link));
  const links = room.seats[index]?.links.filter((one) => one !== link);
  return links ? withSeat(room, index, { links, left: now }) : room;
}

/** Whether a newcomer may begin anew in a room that all its players have left. */
export function isAbandoned(room: Room, world: World): boolean {
  if (room.seats.some((seat) => isHere(seat, world))) return false;
  const since = Math.max(room.touched, ...room.seats.map(({ left = 0 }) => left));
  return world.now - since > (isOver(room) ? AFTER_GAME : HELD);
}

const isOver = ({ game, play }: Room) => !!play && gameNamed(game).isOver(play.state);

/** The host brings the first deck, with the options. Where each has their own, any player may then. */
export const mayBring = (room: Room, seat: number, world: World): boolean =>
  room.setup ? gameNamed(room.game).hasOwnDecks && seat !== WATCHER : seat === hostOf(room, world);

export const lacksDeck = ({ game }: Room, { deck }: Seat): boolean =>
  gameNamed(game).hasOwnDecks && !deck;

/** The seats of the next game, if it is time to deal one. */
export function nextSeats(room: Room, world: World): readonly Seat[] | undefined {
  const { seats, setup, play } = room;
  if (!setup || seats.some((seat) => lacksDeck(room, seat))) return undefined;
  if (play) {
    // Nobody's game is dealt away while they are gone.
    const agrees = ({ ready, skipped }: Seat) => !!ready || (skipped && isOver(room));
    return seats.every(agrees) && seats.some(({ ready }) => ready) ? seats : undefined;
  }
  const here = seats.filter((seat) => isHere(seat, world));
  if (here[0]?.ready && here.length > 1) return here.slice(0, setup.capacity);
  const isHeld = (seat: Seat) =>
    here.includes(seat) || world.now - (seat.left ?? room.touched) < HELD;
  const first = seats.filter(isHeld).slice(0, setup.capacity);
  return first.length === setup.capacity && first.every((seat) => here.includes(seat))
    ? first
    : undefined;
}
