import type { Move, Numbered } from '../../rules/protocol.js';
import { AUTHORITY, type Game, type Refusal, type Tick } from '../../rules/rules.js';
import type { Decks } from './games/game.js';
import { gameNamed } from './games/index.js';
import type { Play, Room, Seat } from './room.js';
import { hostOf, isHere, playersOf, withSeat } from './seating.js';
import { randomName, secretRandom } from '../secrets.js';
import type { World } from '../world.js';

const LOG_LENGTH = 4;

export const NOT_NOW: Refusal = { refused: 'invalid' };

const newDealName = () => `deal-${randomName()}.json`;

/** The room's play with its game in this state, gone on past any seat that is skipped. */
function playWith(
  room: Room,
  play: Play,
  given: Game['state'],
  { now }: World,
  deal = play.deal,
): Play {
  const game = gameNamed(room.game);
  const state = room.seats.some(({ skipped }) => skipped)
    ? game.without(
        given,
        playersOf(room).flatMap(({ skipped }, seat) => (skipped ? seat : [])),
      )
    : given;
  const origin = game.rules.running(state) ? now - state.time : undefined;
  return { deal, round: play.round, seats: play.seats, shown: play.shown, state, origin };
}

const withPlay = (room: Room, play: Play, world: World): Room => ({
  ...room,
  play: playWith({ ...room, play }, play, play.state, world),
});

function apply(room: Room, seat: number, action: Game['action'] | Tick, world: World) {
  const { play } = room;
  if (!play) return NOT_NOW;
  const game = gameNamed(room.game);
  const step = game.rules.apply(play.state, seat, action, secretRandom);
  if ('refused' in step) return step;
  const isSameDeal = game.dealt.every(
    (key) => Reflect.get(step.state, key) === Reflect.get(play.state, key),
  );
  const deal = isSameDeal ? play.deal : newDealName();
  const { events } = step;
  const log = events.length
    ? [...room.log, { revision: room.revision + 1, events }].slice(-LOG_LENGTH)
    : room.log;
  return { ...room, log, play: playWith(room, play, step.state, world, deal) };
}

/** A game that was running before a break goes on from its last move, so that the break costs no time. */
export function resumed(room: Room, { since }: World): Room {
  const { play } = room;
  if (play?.origin === undefined || play.origin + play.state.time >= since) return room;
  return { ...room, play: { ...play, origin: since - play.state.time } };
}

/** Brings the game's clock up to now. */
export function tick(room: Room, world: World): Room {
  const { origin, state } = room.play ?? {};
  if (origin === undefined || !state) return room;
  // Another process's clock may be a little ahead.
  const time = Math.max(state.time, world.now - origin);
  const next = apply(room, AUTHORITY, { type: 'tick', time }, world);
  return 'refused' in next ? room : next;
}

/** When the game next changes by itself. */
export function deadlineOf({ game, play }: Room): number {
  if (play?.origin === undefined) return Infinity;
  return play.origin + (gameNamed(game).rules.due(play.state)?.time ?? Infinity);
}

function made(room: Room, seat: number, move: Move<Game['action']>, world: World) {
  const { play, seats } = room;
  switch (move.type) {
    case 'act': {
      // To play on is to decline a rematch, but to talk is not.
      const declines = !gameNamed(room.game).isTalk?.(move.action);
      if (!declines || !seats.some(({ ready }) => ready))
        return apply(room, seat, move.action, world);
      const rest = seats.map((one) => ({ ...one, ready: false }));
      return apply({ ...room, seats: rest }, seat, move.action, world);
    }
    case 'ready': {
      const mayStart =
        seat === hostOf(room, world) &&
        playersOf(room).filter((one) => isHere(one, world)).length > 1;
      return play || mayStart ? withSeat(room, seat, { ready: true }) : NOT_NOW;
    }
    case 'skip': {
      const rest = seats.map((one) => ({ ...one, skipped: !isHere(one, world) }));
      return play ? withPlay({ ...room, seats: rest }, play, world) : NOT_NOW;
    }
  }
}

/** The room after a seat's move, which is the same room if it had it already. */
export function afterMove(
  room: Room,
  seat: number,
  move: Numbered<Game['action']>,
  world: World,
): Room | Refusal {
  const mover = room.seats[seat];
  if (!mover) return NOT_NOW;
  if (move.sequence <= mover.sequence) return room;
  const next = made(tick(room, world), seat, move, world);
  if ('refused' in next) return next;
  const seats = next.seats.with(seat, { ...(next.seats[seat] ?? mover), sequence: move.sequence });
  return { ...next, seats, touched: world.now };
}

export function afterDeal(room: Room, players: readonly Seat[], decks: Decks, world: World): Room {
  const game = gameNamed(room.game);
  const round = (room.play?.round ?? 0) + 1;
  const last = room.play && {
    state: room.play.state,
    seats: players.map((seat) => room.seats.indexOf(seat)),
  };
  const state = game.deal(
    decks,
    room.setup?.options,
    { seats: players.length, round, last },
    secretRandom,
  );
  const line = room.seats.filter((seat) => !players.includes(seat) && isHere(seat, world));
  const seats = [...players, ...line].map((seat) => ({
    ...seat,
    ready: false,
    skipped: seat.skipped && !isHere(seat, world),
  }));
  const shown = game.shown(decks, state);
  const play = { deal: newDealName(), round, seats: players.length, shown, state };
  return withPlay({ ...room, seats, log: [] }, play, world);
}
