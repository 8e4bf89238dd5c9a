import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchFlipdeck } from '../scripts/processes.js';
import { connect, playOut, serverFor, started, table, until, WORDS } from './room-client.js';
import { columnIn, textIn } from './room-storage.js';
import { scratchFolder } from './scratch.js';

test('all that a player receives is the same for every layout, but for the cards that were turned', async (t) => {
  const server = await serverFor(t);
  const png = readFileSync('public/icon-192.png');
  const deck = {
    cards: WORDS.cards.map((card) => ({ ...card, face: { text: card.face, image: 'one' } })),
  };
  const [records, layouts] = [new Map(), new Set()];
  for (let room = 0; room < 24; room++) {
    const players = await table([server, server], `secret-${room}`, {
      deck,
      media: { one: png },
      options: { seed: 'same', mismatchTime: 0 },
    });
    const [host, guest] = players;
    assert.equal(await guest.flip(1), false);
    await host.flip(0);
    await until(() => guest.view.flips);
    const record = JSON.stringify(guest.received).replace(/media\/\w+/g, 'MEDIUM');
    const { text } = guest.view.cards[0].face;
    assert.equal(record, records.get(text) ?? record);
    records.set(text, record);

    const seen = await playOut(players, Infinity, [text]);
    layouts.add(seen.join());
    const turned = new Set();
    for (const { events = [], view } of guest.received) {
      for (const { type, index } of events) if (type === 'flip') turned.add(index);
      for (const [index, card] of view?.cards.entries() ?? [])
        if (!turned.has(index)) assert.deepEqual(card, { state: 'down' });
      assert.equal(!!view?.revealed, !!view?.outcome);
    }
  }
  // So most rooms had the record of another room, and a layout of their own.
  assert.ok(records.size <= 8 && layouts.size > 20);
});

test('a move that is sent again counts once, also after a crash', async (t) => {
  const data = scratchFolder();
  const first = await started(t, launchFlipdeck(['--data', data]));
  const [host, guest] = await table([first, first], 'crash', {
    options: { mismatchTime: 0.01, pairs: 4 },
  });
  await host.flip(0);
  await first.stop();
  // The cards are in files of their own. Only the face that was turned is in a revision.
  const entry = [columnIn(data, 'entries', 'entry'), columnIn(data, 'changes', 'patches')].join();
  assert.equal(new Set(entry.match(/alpha|bravo|charlie|delta/gi)).size, 1);

  const second = await started(t, launchFlipdeck(['--data', data]));
  const back = await connect(second, 'crash', { token: host.token });
  assert.deepEqual(
    [back.view.cards, back.update.players.map(({ away }) => away)],
    [host.view.cards, [false, true]],
  );
  back.send({ type: 'act', sequence: 1, action: { type: 'flip', index: 1 } });
  const other = await connect(second, 'crash', { token: guest.token, since: 1 });
  assert.deepEqual([other.update.seat, other.view.flips, other.update.events.length], [1, 1, 1]);
  await playOut([back, other], Infinity, [host.view.cards[0].face.text]);

  if (process.platform === 'win32') return t.skip('Windows cannot send SIGTERM.');
  assert.deepEqual([await second.stop('SIGTERM'), await back.closed], [0, 1012]);
  const logged = [...first.lines, ...second.lines].filter((line) => line.startsWith('{'));
  assert.deepEqual(
    logged.map((line) => JSON.parse(line).event),
    ['listening', 'opened', 'listening', 'stopped'],
  );
  assert.doesNotMatch(logged.join() + textIn(data), new RegExp(`crash|${host.token}|127\\.0`));
});

test('the host starts early, latecomers watch, the absent are skipped, and a rematch needs everyone', async (t) => {
  const server = await serverFor(t);
  const host = await connect(server, 'four', { name: '<b>' });
  await host.sendDeck({ players: 4 });
  assert.equal(await host.move({ type: 'ready' }), false);
  const [second, third] = [await connect(server, 'four'), await connect(server, 'four')];
  assert.deepEqual(
    [await second.move({ type: 'ready' }), await host.move({ type: 'ready' })],
    [false, true],
  );
  const watcher = await connect(server, 'four');
  assert.deepEqual(
    [
      watcher.update.seat,
      watcher.view.points,
      await watcher.flip(0),
      await watcher.move({ type: 'skip' }),
    ],
    [-2, [0, 0, 0], false, false],
  );

  await host.flip(0);
  await second.move({ type: 'skip' });
  assert.equal(second.view.turn, 0);
  host.socket.terminate();
  await until(() => second.update.players[0].away);
  await second.move({ type: 'skip' });
  assert.deepEqual([second.view.turn, second.view.turned], [1, []]);
  await third.move({ type: 'ready' });
  await playOut([second, third]);
  assert.deepEqual(
    [second.update.round, second.update.players.some(({ ready }) => ready)],
    [1, false],
  );

  const back = await connect(server, 'four', { token: host.token });
  for (const player of [second, third]) await player.move({ type: 'ready' });
  assert.deepEqual([third.update.round, third.view.points[0]], [1, 0]);
  await back.move({ type: 'ready' });
  assert.deepEqual([back.update.round, back.view.turn, back.view.flips], [2, 1, 0]);
  assert.equal(columnIn(server.data, 'files', 'name').length, 2);
});

test('a host who steps out of the lobby keeps the seat, and a room that all have left begins anew', async (t) => {
  const server = await serverFor(t);
  const host = await connect(server, 'held');
  await host.sendDeck();
  host.socket.terminate();
  await host.closed;
  const guests = [await connect(server, 'held'), await connect(server, 'held')];
  const back = await connect(server, 'held', { token: host.token });
  await until(() => guests.every(({ view }) => view));
  assert.deepEqual(
    [back, ...guests].map(({ update }) => update.seat),
    [0, 1, -2],
  );
  assert.equal((await connect(server, 'held', { former: host.token })).update.seat, -2);

  for (const { socket } of [back, guests[0]]) socket.terminate();
  await until(() => guests[1].update.players.every(({ away }) => away));
  assert.equal((await connect(server, 'held')).update.seat, -2);
  const later = server.store.clock.now + 11 * 60_000;
  t.mock.getter(server.store.clock, 'now', () => later);
  const { update } = await connect(server, 'held');
  assert.deepEqual([update.seat, update.capacity, update.view], [0, undefined, undefined]);
});

test('a room that version 1 stored plays on', async (t) => {
  const at = scratchFolder();
  cpSync('e2e/stored/rooms-v1', at, { recursive: true });
  const server = await serverFor(t, { at, limits: { idle: 1e13 } });
  const players = [];
  for (const seat of '01')
    players.push(await connect(server, 'stored', { token: seat.repeat(22), opens: false }));
  assert.deepEqual(
    players.map(({ update }) => [update.seat, update.view.flips, update.view.turned.length]),
    [
      [0, 3, 1],
      [1, 3, 1],
    ],
  );
  const back = await fetch(`${players[1].http}/${players[1].update.deck.back}`);
  assert.equal(back.headers.get('content-type'), 'image/svg+xml');
  await playOut(
    players,
    Infinity,
    players[0].view.cards.map(({ face }) => face?.text),
  );
});
