import { WATCHER } from '../../rules/protocol.js';
import { isAlive, type World } from '../world.js';
import { gameNamed } from './games/index.js';
import type { Room, Seat } from './room.js';

/** Milliseconds that a room waits for players who are gone, before newcomers take their place. */
export const HELD = 10 * 60_000;
const FEWEST = 2;

export const isHere = ({ link }: Seat, world: World): boolean => isAlive(link, world);

export const seatCount = ({ game, play }: Room): number => play?.seats ?? gameNamed(game).mostSeats;

export const playersOf = (room: Room): readonly Seat[] => room.seats.slice(0, seatCount(room));

/** Those who are watching, in the order in which they get a free seat. */
export const lineOf = (room: Room, world: World): readonly Seat[] =>
  room.seats.slice(seatCount(room)).filter((seat) => isHere(seat, world));

/** A token's place in `room.seats`, which may be one in the line. */
export function seatOf({ seats }: Room, token: string): number {
  const seat = seats.findIndex((one) => one.token === token);
  return seat < 0 ? WATCHER : seat;
}

/** The seat that a token plays in. Whoever is in the line is a watcher. */
export function playerOf(room: Room, token: string): number {
  const seat = seatOf(room, token);
  return seat < seatCount(room) ? seat : WATCHER;
}

export const hostOf = (room: Room, world: World): number =>
  playersOf(room).findIndex((seat) => isHere(seat, world));

export const withSeat = (room: Room, index: number, change: Partial<Seat>): Room => ({
  ...room,
  seats: room.seats.map((seat, one) => (one === index ? { ...seat, ...change } : seat)),
});

export const lacksDeck = ({ game }: Room, { deck }: Seat): boolean =>
  gameNamed(game).hasOwnDecks && !deck;

function firstLineUp(room: Room, capacity: number, world: World) {
  const players = playersOf(room);
  const here = players.filter((seat) => isHere(seat, world));
  if (here[0]?.ready && here.length >= FEWEST) return here.slice(0, capacity);
  const isHeld = (seat: Seat) =>
    here.includes(seat) || world.now - (seat.left ?? room.touched) < HELD;
  const first = players.filter(isHeld).slice(0, capacity);
  return first.length === capacity && first.every((seat) => here.includes(seat))
    ? first
    : undefined;
}

/** Someone who is away is waited for, until the others choose to go on without them. */
function rematchLineUp(room: Room, capacity: number, world: World) {
  if (!room.seats.some(({ ready }) => ready)) return undefined;
  const players = playersOf(room);
  const staying = players.filter((seat) => !seat.skipped || isHere(seat, world));
  if (!staying.length || !staying.every(({ ready }) => ready)) return undefined;
  const next = [...staying, ...lineOf(room, world)].slice(0, capacity);
  // A game needs two seats, so a player who is left alone keeps one for the other's return.
  return next.length < FEWEST ? [...new Set([...next, ...players])].slice(0, FEWEST) : next;
}

/** The seats of the next game, once it is agreed on. It is dealt when each of them has its deck. */
export function lineUp(room: Room, world: World): readonly Seat[] | undefined {
  const { setup, play } = room;
  return setup && (play ? rematchLineUp : firstLineUp)(room, setup.capacity, world);
}

/** The host brings the first deck, with the options. Where each has their own, so does whoever plays or is about to. */
export function mayUpload(room: Room, index: number, world: World): boolean {
  const seat = room.seats[index];
  if (!seat) return false;
  if (!room.setup) return index === hostOf(room, world);
  return (
    gameNamed(room.game).hasOwnDecks &&
    (playersOf(room).includes(seat) || !!lineUp(room, world)?.includes(seat))
  );
}
