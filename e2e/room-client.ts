import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { newSecret } from '../src/play/online/seat-token.js';
import { patched } from '../src/rules/patch.js';
import { PROTOCOL } from '../src/rules/protocol.js';
import { LIMITS } from '../src/server/limits.js';
import { serve } from '../src/server/serve.js';
import { openSqlite } from '../src/server/stores/sqlite/sqlite.js';
import { scratchFolder } from './scratch.js';

export const KEY = 'the-key';

export const WORDS = {
  cards: ['alpha', 'bravo', 'charlie', 'delta'].map((face) => ({
    face,
    match: face.toUpperCase(),
  })),
};

export async function until(condition) {
  for (let tries = 0; tries < 1500; tries++) {
    const value = await condition();
    if (value) return value;
    await sleep(10);
  }
  throw new Error(`Still not so: ${condition}`);
}

/** A program that is stopped when the test ends. */
export const started = async (t, launching) => {
  const running = await launching;
  t.after(() => running.stop());
  return running;
};

/** A server in this process, whose limits a test can lower. */
export async function serverFor(
  test,
  { limits, isProxied = false, open = openSqlite, at = scratchFolder() } = {},
) {
  const lines = [];
  const log = (...line) => lines.push(JSON.stringify(line));
  const store = await open(at, log);
  const serving = await serve(
    { store, limits: { ...LIMITS, ...limits }, log },
    {
      key: KEY,
      host: '127.0.0.1',
      port: 0,
      app: 'dist/app',
      isProxied,
    },
  );
  test.after(() => serving.close());
  return { port: serving.address.port, data: at, store, lines };
}

/** A player who speaks the protocol, and keeps all that they receive but heartbeats, which come at any time. */
export async function connect({ port, path = 'rooms' }, code, hello = {}, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${path}/${code}`, options);
  const http = `http://127.0.0.1:${port}/${path}/${code}`;
  const player = {
    socket,
    http,
    token: hello.token ?? newSecret(),
    received: [],
    closed: new Promise((resolve) => socket.on('close', resolve)),
    get update() {
      return this.received.findLast(({ type }) => type === 'update');
    },
    get view() {
      return this.update?.view;
    },
    get fault() {
      return this.received.find(({ type }) => type === 'fault');
    },
    get refusal() {
      return this.received.findLast(({ type }) => type === 'refused')?.reason;
    },
    send: (message) => socket.send(JSON.stringify(message)),
    /** Resolves to whether the move was applied. */
    async move(move, sequence = player.update.sequence + 1) {
      const from = player.received.length;
      player.send({ ...move, sequence });
      const answer = await until(() =>
        player.received.slice(from).find((reply) => reply.sequence >= sequence),
      );
      return answer.type === 'update';
    },
    flip: (index, sequence) =>
      player.move({ type: 'act', action: { type: 'flip', index } }, sequence),
    sendDeck({ deck = WORDS, options = { mismatchTime: 0.01 }, players = 2, media = {} } = {}) {
      const body = new FormData();
      for (const [name, value] of Object.entries({ deck, options, players }))
        body.set(name, JSON.stringify(value));
      for (const [name, content] of Object.entries(media))
        body.set(name, new Blob([content], { type: 'text/html' }), name);
      return fetch(`${http}/deck`, {
        method: 'PUT',
        body,
        headers: { authorization: `Bearer ${player.token}` },
      });
    },
  };
  socket.on('message', (data) => {
    const reply = JSON.parse(data);
    if (reply.type === 'patch') player.received.push(patched(player.update, reply.patch));
    else if (reply.type !== 'alive') player.received.push(reply);
  });
  socket.on('error', () => undefined);
  await once(socket, 'open');
  player.send({
    type: 'hello',
    protocol: PROTOCOL,
    game: 'memory',
    name: 'Player',
    opens: true,
    ...hello,
    token: player.token,
  });
  await until(() => player.received.length);
  return player;
}

/** Players at a dealt board, one on each of these servers. */
export async function table(servers, code = newSecret(), upload = {}) {
  const players = [];
  for (const server of servers) players.push(await connect(server, code));
  await players[0].sendDeck({ players: players.length, ...upload });
  await until(() => players.every(({ view }) => view));
  return players;
}

/** Plays `WORDS` with a perfect memory, until the game is over or has had this many flips. */
export async function playOut(players, flips = Infinity, seen = []) {
  for (;;) {
    await until(() =>
      players.every(
        ({ update }) => update.revision === players[0].update.revision && !update.view.wrong,
      ),
    );
    const { view } = players[0];
    if (view.outcome || view.flips >= flips) return seen;
    const down = [...view.cards.keys()].filter((index) => view.cards[index].state === 'down');
    const partner = (of) =>
      down.find(
        (other) =>
          other !== of && seen[of] && seen[other]?.toLowerCase() === seen[of].toLowerCase(),
      );
    const known =
      view.turned.length === 1 ? partner(view.turned[0]) : down.find((one) => partner(one) >= 0);
    const index = known ?? down.find((one) => !seen[one]);
    const mover = players.find(({ update }) => update.seat === view.turn);
    await mover.flip(index);
    seen[index] = mover.received
      .flatMap(({ events = [] }) => events)
      .findLast((event) => event.index === index).face.text;
  }
}
