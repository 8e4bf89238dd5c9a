import type { Update } from '../../rules/protocol.js';
import type { World } from '../entries.js';
import { gameNamed } from './games/index.js';
import type { Play, Room } from './room.js';
import { hostOf, isHere, lacksDeck, lineOf, lineUp, playerOf, playersOf } from './seating.js';

/** What a page has been told already. */
export interface Told {
  readonly revision?: number;
  readonly play?: Play;
}

/** The one door out of a room: all that the holder of this token is sent. */
export function updateFor(room: Room, token: string, told: Told, world: World): Update {
  const { revision, seats, setup, play, log } = room;
  const seat = playerOf(room, token);
  const line = lineOf(room, world);
  const next = line.length ? lineUp(room, world) : undefined;
  const game = gameNamed(room.game);
  const before = told.play?.round === play?.round ? told.play : undefined;
  return {
    type: 'update',
    revision,
    seat,
    sequence: seats[seat]?.sequence ?? 0,
    players: playersOf(room).map((one) => ({
      name: one.name,
      away: !isHere(one, world),
      skipped: !!one.skipped,
      ready: !!one.ready,
      lacksDeck: lacksDeck(room, one) || undefined,
    })),
    line: line.length
      ? line.map((one) => ({
          name: one.name,
          isYou: one.token === token || undefined,
          lacksDeck: (next?.includes(one) && lacksDeck(room, one)) || undefined,
        }))
      : undefined,
    host: hostOf(room, world),
    capacity: setup?.capacity,
    options: before ? undefined : setup?.options,
    view: play && game.view(play.state, seat, before?.state),
    events: log.flatMap((entry) =>
      entry.revision > (told.revision ?? revision) ? entry.events : [],
    ),
    running: play?.origin !== undefined,
    round: play?.round,
    deckName: seats[seat]?.deckName,
    deck: play && !before ? (play.shown ?? game.known?.(play.state, seat)) : undefined,
  };
}
