import { attempt, Problem } from '../../deck/problem.js';
import { RACE_PATH, ROOM_PATH } from '../../rules/protocol.js';

export interface RoomAddress {
  /** `ws(s)://HOST/rooms/CODE`, or `/races/CODE`. */
  readonly address: string;
  readonly isRace: boolean;
  /** A guest only joins a room that is open already. */
  readonly isGuest: boolean;
}

/** Reads a `room` attribute. Throws a `Problem` if this page cannot connect to it. */
export function readAddress(written: string): RoomAddress {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  const schemes =
    location.protocol === 'https:' && url?.hostname !== 'localhost' && url?.hostname !== '127.0.0.1'
      ? ['wss:']
      : ['wss:', 'ws:'];
  const isRace = RACE_PATH.test(url?.pathname ?? '');
  if (!url || !schemes.includes(url.protocol) || !(isRace || ROOM_PATH.test(url.pathname)))
    throw new Problem('option', 'room', written);
  return { address: url.origin + url.pathname, isRace, isGuest: url.searchParams.has('guest') };
}

/** The race that a `room` attribute names. Nothing, for a room or an address that is wrong. */
export function raceAddressIn(written: string): string | undefined {
  const room = attempt(() => readAddress(written));
  return room instanceof Problem || !room.isRace ? undefined : room.address;
}
