import { StoredMap } from '../../play/stored-map.js';
import { setMembership, type Membership } from './membership.js';
import type { Game } from '../games/definition.js';
import { navigate } from '../navigation.js';

/** A server deletes a room a day after its last move. */
const LIFETIME = 24 * 3_600_000;

export interface LastRoom {
  readonly link: string;
  readonly membership: Membership;
  readonly entered: number;
}

/** Not a preference, since a room's link is its key and must not travel in a backup. */
const rooms = new StoredMap<LastRoom>('flipdeck.last-room:');

export function lastRoom({ id }: Game): LastRoom | undefined {
  const room = rooms.get(id);
  // Without storage the seat is not kept either, so there is nothing to return to.
  return room && rooms.isStored(id) && Date.now() - room.entered < LIFETIME ? room : undefined;
}

/** Lets a player who has left a room's screen, or closed the app, find it again. */
export const keepRoom = ({ id }: Game, link: string, membership: Membership): void =>
  rooms.set(id, { link, membership, entered: Date.now() });

export function forgetRoom(code: string): void {
  for (const id of rooms.keys()) if (rooms.get(id)?.membership.code === code) rooms.delete(id);
}

export function returnToRoom({ link, membership }: LastRoom): void {
  navigate(link);
  setMembership(membership);
}
