import { once } from 'node:events';
import { NO_TABLE } from '../../src/play/table.js';
import type { Memory } from '../../src/rules/memory/types.js';
import type {
  SideView,
  Table,
  TableAction,
  TableCardView,
  TableView,
} from '../../src/rules/table/types.js';
import type { Actor } from './measure.js';
import { connect, Player } from './player.js';

export async function relayedPair(port: number, room: number): Promise<Actor> {
  const [one, other] = [await connect(port, room), await connect(port, room)];
  return {
    act() {
      one.send(JSON.stringify({ type: 'act', sequence: 1, action: { type: 'flip', index: 0 } }));
      return once(other, 'message');
    },
    close: () => [one, other].forEach((socket) => socket.terminate()),
  };
}

/** They turn cards at random, so most moves also set a deadline for the server to fire. */
export async function memoryPair(port: number, room: number): Promise<Actor> {
  const host = await Player.join<Memory>(port, room, 'memory');
  const cards = Array.from({ length: 40 }, (_, n) => ({
    face: `word ${room}-${n}`,
    match: `meaning ${room}-${n}`,
  }));
  await host.sendDeck(cards, { pairs: 8, mismatchTime: 0.2 });
  const players = [host, await Player.join<Memory>(port, room, 'memory')];
  await Promise.all(players.map((player) => player.until(({ view }) => view)));
  const pair: Actor = {
    act() {
      const turn = host.update?.view?.turn ?? 0;
      const [mover, opponent] = [players[turn], players[1 - turn]];
      const view = mover?.update?.view;
      if (!mover || !view || view.wrong || view.outcome || view.turn !== turn) return undefined;
      const down = view.cards.flatMap(({ state }, index) => (state === 'down' ? index : []));
      mover.act({ type: 'flip', index: down[Math.floor(Math.random() * down.length)] ?? 0 });
      return opponent?.until((update) => (update.view?.flips ?? 0) > view.flips);
    },
    close: () => players.forEach(({ socket }) => socket.terminate()),
  };
  // Real rooms do not all turn their second card in the same second.
  if (room % 2) await pair.act();
  return pair;
}

/** Draws up to five cards, plays up to four, and then discards one. */
function nextAction({ hand, field, discard }: SideView): TableAction {
  if (discard.length < 8) return { type: 'move', from: { zone: 'deck' }, to: { zone: 'discard' } };
  if (hand.length < 5) return { type: 'draw' };
  return field.filter(Boolean).length < 4
    ? { type: 'move', from: { zone: 'hand', index: hand[0]?.slot }, to: { zone: 'field' } }
    : { type: 'move', from: { zone: 'field', index: 0 }, to: { zone: 'discard' } };
}

/** One process stands in for all the pages, and would stall if it kept all that they are sent. */
function ownSide(before: TableView, news: TableView): TableView {
  const { hand, field, discard } = { ...before.you, ...news.you };
  const blank = (card: TableCardView) => ({ slot: card.slot });
  const you = {
    ...NO_TABLE.you,
    hand: hand.map(blank),
    field: field.map((card) => card && blank(card)),
    discard: discard.map(blank),
  };
  return { ...news, you, opponent: NO_TABLE.you, log: [] };
}

/** Sits down with 60 different cards, each with a sentence of text. */
async function tablePlayer(port: number, room: number): Promise<Player<Table>> {
  const player = await Player.join<Table>(port, room, 'table', ownSide);
  const cards = Array.from({ length: 60 }, (_, n) => ({
    face: `Creature ${room}-${n}`,
    note: `When this enters the field, draw ${n % 4} cards, and then put ${room} counters on another card of yours.`,
  }));
  await player.sendDeck(cards, {});
  return player;
}

/** They are in the middle of a duel, with cards in every zone, and in a room's own way through it. */
export async function tablePair(port: number, room: number): Promise<Actor> {
  const players = [await tablePlayer(port, room), await tablePlayer(port, room)];
  await Promise.all(players.map((player) => player.until(({ view }) => view)));
  let count = 0;
  const pair: Actor = {
    act() {
      const [mover, opponent] = count++ % 2 ? players : players.toReversed();
      const { view, revision = 0 } = mover?.update ?? {};
      if (view) mover?.act(nextAction(view.you));
      return opponent?.until((update) => update.revision > revision);
    },
    close: () => players.forEach(({ socket }) => socket.terminate()),
  };
  while (count < 26 + (room % 24)) await pair.act();
  return pair;
}
