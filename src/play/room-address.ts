import { Problem } from '../deck/problem.js';
import { ROOM_PATH } from '../rules/protocol.js';

export interface RoomAddress {
  /** `ws(s)://HOST/rooms/CODE`. */
  readonly address: string;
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
  if (!url || !schemes.includes(url.protocol) || !ROOM_PATH.test(url.pathname))
    throw new Problem('option', 'room', written);
  return { address: url.origin + url.pathname, isGuest: url.searchParams.has('guest') };
}
