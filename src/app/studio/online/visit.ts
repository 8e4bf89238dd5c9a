import type { Membership } from '../../online.js';
import type { Place } from '../../place.js';
import { roomLink } from '../../routes.js';
import { ownServer, readServer, roomAt } from './server.js';

/** A game's `room` and `persist` attributes, and the link that invites others. */
export function visitOf(
  { entry, server, isTable }: Place,
  { code, name, isGuest = !entry }: Membership,
): { room: string; persist: string; link: string } {
  return {
    room: roomAt(readServer(server ?? '') ?? ownServer(), code) + (isGuest ? '?guest' : ''),
    persist: `room:${name}`,
    link: new URL(location.pathname, location.href).href + roomLink(code, server, isTable),
  };
}
