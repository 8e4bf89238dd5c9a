import type { Deck } from '../deck/deck.js';
import type { Move, Numbered } from '../rules/protocol.js';
import { AUTHORITY, type Game, type Tick } from '../rules/rules.js';
import { gameNamed } from './games/index.js';
import type { Room, Seat, World } from './room.js';
import { hostOf, isHere, withSeat } from './seating.js';
import { randomName, secretRandom } from './secrets.js';

const LOG_LENGTH = 4;

/** The room with its game in this state, gone on past any seat that is skipped. */
function withState(room: Room, given: Game['state'], { now }: World): Room {
  const game = gameNamed(room.game);
  const skipped = room.seats.flatMap(({ skipped }, seat) => (skipped ? seat : []));
  const state = game.without(given, skipped);
  const origin = game.rules.running(state) ? now - state.time : undefined;
  return { ...room, play: room.play && { ...room.play, state, origin } };
}

function apply(room: Room, seat: number, action: Game['action'] | Tick, world: World) {
  const step =
    room.play && gameNamed(room.game).rules.apply(room.play.state, seat, action, secretRandom);
  if (!step || 'refused' in step) return undefined;
  const { events } = step;
  const log = events.length
    ? [...room.log, { revision: room.revision + 1, events }].slice(-LOG_LENGTH)
    : room.log;
  return withState({ ...room, log }, step.state, world);
}

/** Brings the game's clock up to now. */
export function tick(room: Room, world: World): Room {
  const { origin, state } = room.play ?? {};
  if (origin === undefined || !state) return room;
  // Another process's clock may be a little ahead.
  const time = Math.max(state.time, world.now - origin);
  return apply(room, AUTHORITY, { type: 'tick', time }, world) ?? room;
}

/** When the game next changes by itself. */
export function deadlineOf({ game, play }: Room): number {
  if (play?.origin === undefined) return Infinity;
  return play.origin + (gameNamed(game).rules.due(play.state)?.time ?? Infinity);
}

function made(room: Room, seat: number, move: Move<Game['action']>, world: World) {
  const { play, seats } = room;
  switch (move.type) {
    case 'act':
      // To play on is to decline a rematch.
      return apply(
        { ...room, seats: seats.map((one) => (one.ready ? { ...one, ready: false } : one)) },
        seat,
        move.action,
        world,
      );
    case 'ready': {
      const mayStart =
        seat === hostOf(room, world) && seats.filter((one) => isHere(one, world)).length > 1;
      return play || mayStart ? withSeat(room, seat, { ready: true }) : undefined;
    }
    case 'skip': {
      const rest = seats.map((one) => ({ ...one, skipped: !isHere(one, world) }));
      return play && withState({ ...room, seats: rest }, play.state, world);
    }
  }
}

/** The room after a seat's move, which is the same room if it had it already. Nothing, if it is refused. */
export function afterMove(
  room: Room,
  seat: number,
  move: Numbered<Game['action']>,
  world: World,
): Room | undefined {
  const mover = room.seats[seat];
  if (!mover) return undefined;
  if (move.sequence <= mover.sequence) return room;
  const next = made(tick(room, world), seat, move, world);
  return next && { ...withSeat(next, seat, { sequence: move.sequence }), touched: world.now };
}

export function afterDeal(room: Room, players: readonly Seat[], deck: Deck, world: World): Room {
  const game = gameNamed(room.game);
  const round = (room.play?.round ?? 0) + 1;
  const state = game.deal(
    deck,
    room.setup?.options,
    { seats: players.length, round },
    secretRandom,
  );
  const seats = players.map((seat) => ({ ...seat, ready: false }));
  const play = { deal: `deal-${randomName()}.json`, round, shown: game.shown(deck, state), state };
  return withState({ ...room, seats, play, log: [] }, state, world);
}
