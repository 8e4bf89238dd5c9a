import fc from 'fast-check';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { test } from 'node:test';
import { WebSocket } from 'ws';
import { senderAt } from '../src/server/http/address.js';
import { connect, playOut, serverFor, table, until, WORDS } from './room-client.js';
import { columnIn } from './room-storage.js';

const PNG = readFileSync('public/icon-192.png');
const causeOf = async (answer) => (await (await answer).json()).cause[0];
const withBack = (content) => ({ deck: { ...WORDS, back: 'back' }, media: { back: content } });

test('a bad message ends the connection that sent it, and the game goes on', async (t) => {
  const server = await serverFor(t);
  const players = await table([server, server], 'guarded');
  const act = (action) => JSON.stringify({ type: 'act', sequence: 9, action });
  const samples = fc.sample(fc.oneof(fc.string(), fc.json(), fc.jsonValue().map(act)), {
    seed: 6,
    numRuns: 20,
  });
  for (const text of [
    ...samples,
    act({ type: 'tick', time: 1e9 }),
    act({ type: 'pause' }),
    act({ type: 'flip', index: '0' }),
  ]) {
    const twin = await connect(server, 'guarded', { token: players[0].token });
    twin.socket.send(text);
    assert.deepEqual([await twin.closed, twin.fault.cause], [1008, ['roomMessage']]);
  }

  const large = await connect(server, 'guarded');
  large.socket.send('x'.repeat(64_001));
  const flood = await connect(server, 'guarded');
  for (let sequence = 1; sequence < 100; sequence++) flood.send({ type: 'skip', sequence });
  assert.deepEqual(
    [await large.closed, await flood.closed, flood.fault.cause],
    [1009, 1008, ['roomFlood']],
  );
  assert.equal(
    await players[1].move({ type: 'act', seat: 0, action: { type: 'flip', index: 0, seat: 0 } }),
    false,
  );
  assert.equal(players[0].view.flips, 0);

  const again = await connect(server, 'guarded', { token: players[0].token });
  await playOut([again, players[1]]);
});

test('a hello is refused with its cause', async (t) => {
  const server = await serverFor(t);
  for (const [hello, words] of [
    [{ protocol: 1, token: 7 }, /version 1 of the room protocol, and the server version 2/],
    [{ opens: false }, /has closed/],
    [{ game: 'constructor' }, /another game/],
    [{ token: 'short' }, /could not read/],
    [{ name: 'x'.repeat(41) }, /could not read/],
  ]) {
    assert.match((await connect(server, 'hello', hello)).fault.message, words);
  }
  for (const code of ['..%2F..%2Fx', 'a/b', 'x'.repeat(65)])
    await assert.rejects(connect(server, code));
  assert.deepEqual(await server.store.rooms.keys(), []);
});

test('a reader that stops is sent no pile of updates, and catches up with the latest', async (t) => {
  const server = await serverFor(t);
  const deck = {
    cards: Array.from({ length: 100 }, (_, n) => ({ face: `${n} `.padEnd(2000, '字') })),
  };
  const [host, guest] = await table([server, server], 'slow', {
    deck,
    options: { pairs: 100, faceUp: true },
  });
  const watcher = await connect(server, 'slow');
  watcher.socket.pause();
  // Each deal changes a megabyte of faces.
  for (let round = 2; round < 17; round++) {
    await Promise.all([host, guest].map((player) => player.move({ type: 'ready' })));
    await until(() => host.update.round === round && guest.update.round === round);
  }
  watcher.socket.resume();
  await until(() => watcher.update.revision === host.update.revision);
  assert.ok(watcher.received.length < 25, `${watcher.received.length} updates`);
  assert.deepEqual(watcher.view.cards, host.view.cards);
  assert.equal(watcher.socket.readyState, WebSocket.OPEN);
});

test('a deck may name only media that came with it, and none opens as a page', async (t) => {
  const server = await serverFor(t);
  const [host, guest] = [await connect(server, 'media'), await connect(server, 'media')];
  const many = { cards: Array.from({ length: 1001 }, (_, n) => ({ face: n })) };
  for (const [upload, cause] of [
    [{ deck: { ...WORDS, back: 'https://elsewhere.example/pixel.png' } }, 'roomMedium'],
    [withBack('<html><script>alert(1)</script>'), 'roomMedium'],
    [withBack('#EXTM3U\nhttps://elsewhere.example/a.ts'), 'roomMedium'],
    [withBack(Buffer.concat([PNG, Buffer.alloc(25e6)])), 'roomTooLarge'],
    [{ deck: many }, 'roomCards'],
    [{ deck: { cards: [{ face: 'one' }] } }, 'onePair'],
    [{ options: { pairs: 1e9 } }, 'roomMessage'],
    [{ players: 5 }, 'roomMessage'],
  ]) {
    assert.equal(await causeOf(host.sendDeck(upload)), cause);
  }
  assert.equal(await causeOf(guest.sendDeck()), 'roomNotHost');

  await host.sendDeck(
    withBack('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'),
  );
  assert.equal(await causeOf(host.sendDeck()), 'roomNotHost');
  const { deck } = await until(() => guest.received.find(({ deck }) => deck));
  const response = await fetch(`${guest.http}/${deck.back}`, { headers: { range: 'bytes=1-3' } });
  assert.deepEqual(
    [response.status, await response.text(), response.headers.get('content-disposition')],
    [206, 'svg', 'attachment'],
  );
  assert.match(response.headers.get('content-security-policy'), /^sandbox; default-src 'none'/);
  const secrets = columnIn(server.data, 'files', 'name').filter((name) => name.endsWith('.json'));
  assert.equal(secrets.length, 2);
  for (const file of secrets.flatMap((name) => [name, `media/${name}`, `media/..%2F${name}`])) {
    assert.equal((await fetch(`${guest.http}/${file}`)).status, 404, file);
  }
});

test('rooms, players and bytes are capped for each address and in all', async (t) => {
  const limits = {
    rooms: { total: 3, each: 2 },
    players: { total: 99, each: 4 },
    storedBytes: { total: 1e6, each: 1.5e5 },
  };
  const server = await serverFor(t, { limits, isProxied: true });
  const from = (address, code) =>
    connect(server, code, {}, { headers: { 'x-forwarded-for': `${Math.random()}, ${address}` } });
  const outcomes = [];
  const players = [];
  for (const [address, code] of ['1a', '1b', '1c', '2c', '3d', '2a', '2a', '2a', '2a']) {
    players.push(await from(`192.0.2.${address}`, code));
    outcomes.push(players.at(-1).fault ? 'full' : 'in');
  }
  assert.equal(outcomes.join(), 'in,in,full,in,full,in,in,in,full');
  const upload = withBack(Buffer.concat([PNG, Buffer.alloc(1e5)]));
  assert.deepEqual(
    [
      (await players[0].sendDeck(upload)).status,
      await causeOf(players[1].sendDeck(upload)),
      (await players[3].sendDeck(upload)).status,
    ],
    [204, 'roomsFull', 204],
  );
  assert.deepEqual(
    ['2001:db8::2', '2001:db8:0:1::1'].map((other) => senderAt(other) === senderAt('2001:db8::1')),
    [true, false],
  );
});

test('an idle room goes, with its media', async (t) => {
  const server = await serverFor(t, { limits: { idle: 400 } });
  const [host] = await table([server, server], 'idle', withBack(PNG));
  await host.closed;
  assert.deepEqual(
    [host.fault.cause, await server.store.rooms.keys(), columnIn(server.data, 'files', 'name')],
    [['roomClosed'], [], []],
  );
});

test('a room whose deal is damaged still expires', async (t) => {
  const server = await serverFor(t, { limits: { idle: 400 } });
  const players = await table([server, server]);
  const { rooms } = server.store;
  for (const { socket } of players) socket.terminate();
  const [key] = await rooms.keys();
  await until(async () => (await rooms.read(key)).room.seats.every(({ link }) => !link));
  await rooms.writeFile(key, (await rooms.read(key)).room.play.deal, '{');
  await until(async () => !(await rooms.keys()).length);
  assert.match(server.lines.join(), /damaged/);
});

test('odd and abandoned downloads, and uploads at once, leave the server as it was', async (t) => {
  const limits = {
    bytesInTransit: { total: 25e6, each: 25e6 },
    storedBytes: { total: 15e6, each: 15e6 },
  };
  const server = await serverFor(t, { limits });
  assert.equal(
    (await fetch(`http://127.0.0.1:${server.port}/`, { headers: { range: 'bytes=50-10' } })).status,
    200,
  );

  const hosts = [await connect(server, 'a'), await connect(server, 'b')];
  const answers = await Promise.all(
    hosts.map((host) => host.sendDeck(withBack(Buffer.concat([PNG, Buffer.alloc(10e6)])))),
  );
  assert.deepEqual(answers.map(({ status }) => status).sort(), [204, 400]);
  const guest = await connect(server, answers[0].ok ? 'a' : 'b');
  const medium = new URL(`${guest.http}/${guest.update.deck.back}`);
  const statusNow = async () => (await fetch(medium, { headers: { range: 'bytes=0-0' } })).status;
  const reader = createConnection(server.port, '127.0.0.1');
  reader.write(`GET ${medium.pathname} HTTP/1.1\r\nhost: here\r\n\r\n`.repeat(8));
  await once(reader, 'readable');
  assert.equal(await statusNow(), 503);
  reader.destroy();
  await until(async () => (await Promise.all([statusNow(), statusNow()])).join() === '206,206');
});
