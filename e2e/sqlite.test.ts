import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import Sqlite from 'libsql';
import { launchFlipdeck } from '../scripts/processes.js';
import { attemptAt, call, publish } from './homework-client.js';
import { hostAt, pupilAt } from './race-client.js';
import { connect, serverFor, started, table, until, WORDS } from './room-client.js';
import { goBackTo, playStoredRoom, textIn } from './room-storage.js';
import { scratchFolder } from './scratch.js';
import { keyIn, testStore } from './store-suite.js';

const flipdeck = (...args) =>
  promisify(execFile)(process.execPath, ['dist/lib/src/server/cli.js', ...args]);

testStore('SQLite', () => {
  const at = scratchFolder();
  const open = (file) => new Sqlite(join(at, file));
  return {
    settings: { at },
    options: ['--data', at],
    refuseWrites() {
      const writers = ['rooms.db', 'decks.db'].map(open);
      for (const writer of writers) writer.exec('BEGIN IMMEDIATE');
      return () => writers.forEach((writer) => writer.exec('ROLLBACK'));
    },
    overwrite: (key, text) =>
      open('rooms.db').prepare('UPDATE entries SET entry = ? WHERE key = ?').run([text, key]),
  };
});

test('a folder has one server at a time, however the last one ended', async (t) => {
  const options = ['--data', scratchFolder()];
  const first = await started(t, launchFlipdeck(options));
  await assert.rejects(launchFlipdeck(options), /Another server keeps its data/);
  await first.stop();
  const second = await started(t, launchFlipdeck(options));
  if (process.platform === 'win32') return t.skip('Windows cannot send SIGHUP.');
  assert.equal(await second.stop('SIGHUP'), 0);
});

test('a backup of a busy server holds all that was acknowledged before it', async (t) => {
  const [data, copy] = [scratchFolder(), join(scratchFolder(), 'copy')];
  const server = await started(t, launchFlipdeck(['--data', data]));
  const png = readFileSync('public/icon-192.png');
  const upload = { deck: { ...WORDS, back: 'back' }, media: { back: png } };
  const homework = await publish(server, upload, keyIn(server));
  const [host] = await table([server, server], 'kept');
  await host.flip(0);
  await homework.handIn(attemptAt(WORDS, 0));

  let isDone = false;
  const backingUp = flipdeck('backup', copy, '--data', data).finally(() => (isDone = true));
  for (let id = 1; !isDone; id++) assert.equal(await homework.handIn(attemptAt(WORDS, id)), 201);
  await backingUp;
  await assert.rejects(flipdeck('backup', copy, '--data', data), /is not empty/);
  await assert.rejects(flipdeck('backup', copy, '--data', scratchFolder()), /no Flipdeck data/);

  const all = await homework.results();
  homework.server = await started(t, launchFlipdeck(['--data', copy]));
  const restored = await homework.results();
  assert.ok(restored.length);
  assert.deepEqual(restored, all.slice(0, restored.length));
  const back = await homework.call('GET', `/${(await homework.deck()).back}`);
  assert.deepEqual(Buffer.from(await back.arrayBuffer()), png);
  assert.equal(keyIn(homework.server), keyIn(server));
  assert.equal((await connect(homework.server, 'kept', { token: host.token })).view.flips, 1);
});

test('what is deleted is in no file any more', async (t) => {
  const server = await serverFor(t);
  const homework = await publish(server);
  for (const id of [1, 2]) await homework.handIn(attemptAt(WORDS, id));
  const found = () =>
    ['Pupil 1', 'Pupil 2', 'charlie', homework.code, homework.owner].filter((text) =>
      textIn(server.data).includes(text),
    );
  assert.deepEqual(found(), ['Pupil 1', 'Pupil 2', 'charlie']);
  await homework.call('DELETE', '/results/00000001', homework.owner);
  assert.deepEqual(found(), ['Pupil 2', 'charlie']);
  await homework.call('DELETE', '', homework.owner);
  assert.deepEqual(found(), []);
});

test('the journals of 0.3 move into the database, also torn ones, and other files stay', async (t) => {
  const at = scratchFolder();
  cpSync('e2e/stored/rooms-v1', at, { recursive: true });
  const rooms = join(at, 'rooms');
  const [key] = readdirSync(rooms);
  writeFileSync(join(rooms, key, 'room.jsonl'), '\n{"revision":99,"ro', { flag: 'a' });
  mkdirSync(join(rooms, 'f'.repeat(64)));
  writeFileSync(join(rooms, 'notes.txt'), 'Mine');
  const server = await serverFor(t, { at, limits: { idle: 1e13 } });
  assert.deepEqual([readdirSync(rooms), await server.store.rooms.keys()], [['notes.txt'], [key]]);
  await playStoredRoom(server);
});

/** Opens a stored data folder, plays its room out, and checks its homework. */
async function openStored(t, folder, code, owner) {
  goBackTo(t, '2027-01-02T12:00Z');
  const at = scratchFolder();
  cpSync(`e2e/stored/${folder}`, at, { recursive: true });
  const server = await serverFor(t, { at, limits: { idle: 1e13 } });
  await playStoredRoom(server);
  const get = async (path) => (await call(server, 'GET', `/decks/${code}/${path}`, owner)).json();
  const [deck, [result, ...more]] = [await get('deck.json'), await get('results')];
  assert.deepEqual(
    [deck.title, deck.cards.length, result.name, result.missed.map(({ words }) => words), more],
    ['Stored', 4, 'Pupil 1', [['charlie', 'CHARLIE']], []],
  );
  return server;
}

test('SQLite files of version 1 keep their room and their homework', (t) =>
  openStored(t, 'sqlite-v1', 'qt6qf4xjvr5f9w', 'Se2BBGzpIc5pi5mGUdr9nj1p'));

test('SQLite files of version 2, as a crash left them, keep those and a race', async (t) => {
  const server = await openStored(t, 'sqlite-v2', 'hvfbc4vzxhp9gv', 'q-49IIcVNNHKrOPAj-7mqbo7');
  const host = await hostAt(server, 'stored-race', { token: 'h'.repeat(22), opens: false });
  const found = () => host.update.players.map((player) => player.found).join();
  assert.deepEqual([host.update.race.phase, found()], ['playing', '2,1']);
  const pupils = await Promise.all(
    ['a', 'b'].map((sign) => pupilAt(server, 'stored-race', { token: sign.repeat(22) })),
  );
  await Promise.all(pupils.map((pupil) => pupil.find()));
  await until(() => host.update.report);
  assert.equal(found(), '4,4');
});
