import { once } from 'node:events';
import { request } from 'node:http';
import { WebSocket } from 'ws';
import { newSecret } from '../../src/play/seat-token.js';
import type { Memory } from '../../src/rules/memory/types.js';
import { PROTOCOL, type Reply, type Update } from '../../src/rules/protocol.js';

/** Two players in a room. `act` resolves once the opponent has heard, and is unset if no move is open. */
export interface Pair {
  act(): Promise<unknown> | undefined;
  close(): void;
}

/** Rooms are capped for each address, so the players come from many of loopback's. */
const addressOf = (room: number) => `127.0.0.${2 + (room % 100)}`;

async function connect(port: number, room: number) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/rooms/room-${room}`, {
    localAddress: addressOf(room),
  });
  await once(socket, 'open');
  return socket;
}

export async function relayedPair(port: number, room: number): Promise<Pair> {
  const [one, other] = [await connect(port, room), await connect(port, room)];
  return {
    act() {
      one.send(JSON.stringify({ type: 'act', sequence: 1, action: { type: 'flip', index: 0 } }));
      return once(other, 'message');
    },
    close: () => [one, other].forEach((socket) => socket.terminate()),
  };
}

async function join(port: number, room: number) {
  const socket = await connect(port, room);
  const token = newSecret();
  let onUpdate: (() => void) | undefined;
  const player = {
    socket,
    token,
    update: undefined as Update<Memory> | undefined,
    until: (isSo: (update: Update<Memory>) => unknown) =>
      new Promise<void>((resolve) => {
        onUpdate = () => player.update && isSo(player.update) && resolve();
        onUpdate();
      }),
  };
  socket.on('message', (data: Buffer) => {
    const reply = JSON.parse(data.toString()) as Reply<Memory>;
    if (reply.type === 'update') player.update = reply;
    onUpdate?.();
  });
  socket.send(
    JSON.stringify({
      type: 'hello',
      protocol: PROTOCOL,
      game: 'memory',
      token,
      name: 'Player',
      opens: true,
    }),
  );
  await player.until(() => true);
  return player;
}

async function bringDeck(port: number, room: number, token: string) {
  const cards = Array.from({ length: 40 }, (_, n) => ({
    face: `word ${room}-${n}`,
    match: `meaning ${room}-${n}`,
  }));
  const form = new FormData();
  form.set('deck', JSON.stringify({ cards }));
  form.set('options', JSON.stringify({ mismatchTime: 0.2 }));
  form.set('players', '2');
  const encoded = new Response(form);
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': encoded.headers.get('content-type') ?? '',
  };
  const upload = request(`http://127.0.0.1:${port}/rooms/room-${room}/deck`, {
    method: 'PUT',
    headers,
    agent: false,
    localAddress: addressOf(room),
  });
  upload.on('response', (response) => response.resume());
  await once(upload.end(Buffer.from(await encoded.arrayBuffer())), 'close');
}

/** They turn cards at random, so most moves also set a deadline for the server to fire. */
export async function playingPair(port: number, room: number): Promise<Pair> {
  const host = await join(port, room);
  await bringDeck(port, room, host.token);
  const players = [host, await join(port, room)];
  await Promise.all(players.map((player) => player.until(({ view }) => view)));
  let sequence = 0;
  const pair: Pair = {
    act() {
      const turn = host.update?.view?.turn ?? 0;
      const [mover, opponent] = [players[turn], players[1 - turn]];
      const view = mover?.update?.view;
      if (!mover || !view || view.wrong || view.outcome || view.turn !== turn) return undefined;
      const down = view.cards.flatMap(({ state }, index) => (state === 'down' ? index : []));
      const action = { type: 'flip', index: down[Math.floor(Math.random() * down.length)] };
      mover.socket.send(JSON.stringify({ type: 'act', sequence: ++sequence, action }));
      return opponent?.until((update) => (update.view?.flips ?? 0) > view.flips);
    },
    close: () => players.forEach(({ socket }) => socket.terminate()),
  };
  // Real rooms do not all turn their second card in the same second.
  if (room % 2) await pair.act();
  return pair;
}
