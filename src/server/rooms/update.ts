import type { Update } from '../../rules/protocol.js';
import type { World } from '../world.js';
import { gameNamed } from './games/index.js';
import type { Play, Room } from './room.js';
import { hostOf, isHere, lacksDeck, lineOf, lineUp, playerOf, playersOf } from './seating.js';

/** What a page has been told already. */
export interface Told {
  readonly revision?: number;
  readonly play?: Play;
}

/** What everyone in a room is told alike. */
function commonOf(room: Room, world: World) {
  const line = lineOf(room, world);
  return {
    room,
    world,
    line,
    next: line.length ? lineUp(room, world) : undefined,
    host: hostOf(room, world),
    players: playersOf(room).map((one) => ({
      name: one.name,
      away: !isHere(one, world),
      skipped: !!one.skipped,
      ready: !!one.ready,
      lacksDeck: lacksDeck(room, one) || undefined,
    })),
  };
}

let latest: ReturnType<typeof commonOf> | undefined;

function eventsSince({ log }: Room, revision: number) {
  let events: Update['events'] = [];
  for (const entry of log) if (entry.revision > revision) events = [...events, ...entry.events];
  return events;
}

/** All that the holder of this token is sent. Nothing else about a room leaves the server. */
export function updateFor(room: Room, token: string, told: Told, world: World): Update {
  if (latest?.room !== room || latest.world !== world) latest = commonOf(room, world);
  const { line, next, host, players } = latest;
  const { revision, seats, setup, play } = room;
  const seat = playerOf(room, token);
  const game = gameNamed(room.game);
  const before = told.play?.round === play?.round ? told.play : undefined;
  return {
    type: 'update',
    revision,
    seat,
    sequence: seats[seat]?.sequence ?? 0,
    players,
    line: line.length
      ? line.map((one) => ({
          name: one.name,
          isYou: one.token === token || undefined,
          lacksDeck: (next?.includes(one) && lacksDeck(room, one)) || undefined,
        }))
      : undefined,
    host,
    capacity: setup?.capacity,
    options: before ? undefined : setup?.options,
    view: play && game.view(play.state, seat, before?.state),
    events: eventsSince(room, told.revision ?? revision),
    running: play?.origin !== undefined,
    round: play?.round,
    deckName: seats[seat]?.deckName,
    deck: play && !before ? (play.shown ?? game.known?.(play.state, seat)) : undefined,
  };
}
