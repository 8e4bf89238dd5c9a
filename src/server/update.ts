import type { Update } from '../rules/protocol.js';
import { gameNamed } from './games/index.js';
import type { Room, World } from './room.js';
import { hostOf, isHere, seatOf } from './seating.js';

/** What a page has been told already. */
export interface Told {
  readonly revision?: number;
  readonly round?: number;
}

/** The one door out of a room: all that the holder of this token is sent. */
export function updateFor(room: Room, token: string, told: Told, world: World): Update {
  const { revision, seats, setup, play, log } = room;
  const seat = seatOf(room, token);
  return {
    type: 'update',
    revision,
    seat,
    sequence: seats[seat]?.sequence ?? 0,
    players: seats.map((one) => ({
      name: one.name,
      away: !isHere(one, world),
      skipped: !!one.skipped,
      ready: !!one.ready,
    })),
    host: hostOf(room, world),
    capacity: setup?.capacity,
    view: play && gameNamed(room.game).rules.view(play.state, seat),
    events: log.flatMap((entry) =>
      entry.revision > (told.revision ?? revision) ? entry.events : [],
    ),
    running: play?.origin !== undefined,
    round: play?.round,
    deck: play?.round === told.round ? undefined : play?.shown,
  };
}
