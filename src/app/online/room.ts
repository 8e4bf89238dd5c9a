import type { OpenEntry } from '../decks/entry.js';
import type { Game, Level } from '../games/definition.js';
import { forgetRoom } from './last-room.js';
import type { Membership } from './membership.js';
import { hasRooms } from './server.js';

/** A room that this tab has entered. */
export interface Room {
  readonly game: Game;
  readonly membership: Membership;
  /** The deck and the level that this player brings, if any. */
  readonly entry?: OpenEntry;
  readonly level?: Level;
  readonly server: string;
  /** The game's `room` attribute. */
  readonly socket: string;
  /** The link that invites others. */
  readonly invitation: string;
}

/** The game's `persist` attribute. A seat is this browser's, under whatever name. */
export const SEAT_KEY = 'room';

/** For a game that could not enter its room. If the server does not answer, the room may still be there. */
export async function forgetIfRefused({ server, membership }: Room): Promise<void> {
  if (await hasRooms(server)) forgetRoom(membership.code);
}
