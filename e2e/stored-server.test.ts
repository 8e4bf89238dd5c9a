import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createClient } from 'redis';
import { launchRedis, needsRedis } from '../scripts/processes.js';
import { openRedis } from '../src/server/stores/redis/redis.js';
import { attemptAt, call } from './homework-client.js';
import { hostAt, pupilAt, skip } from './race-client.js';
import { connect, serverFor, until, WORDS } from './room-client.js';
import { goBackTo, playStoredRoom } from './room-storage.js';
import { scratchFolder } from './scratch.js';

const FOLDER = 'e2e/stored/0.4';
const read = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
const tokenOf = (sign) => sign.repeat(22);

async function playsTable(server) {
  const sit = () => connect(server, 'table', { game: 'table', token: tokenOf('0'), opens: false });
  const red = await sit();
  const { deck, hand, field, sideboard, extra } = red.view.you;
  assert.deepEqual(
    [deck, hand, sideboard, extra, field[0].attached].map(({ length }) => length),
    [3, 1, 2, 1, 1],
  );
  assert.deepEqual([field[0].note, field[1].face.text], ['Flies.', 'Bee']);
  assert.ok(await red.move({ type: 'act', action: { type: 'takeBack' } }));
  assert.equal((await sit()).view.you.field[1], null);
}

async function finishesRace(server) {
  const host = await hostAt(server, 'race', { token: tokenOf('h'), opens: false });
  const standing = () => host.update.players.map(({ name, found }) => `${name} ${found}`).join();
  assert.deepEqual([host.update.race.phase, standing()], ['playing', 'Ada 2,Bo 1']);
  const pupils = await Promise.all(
    ['a', 'b'].map((sign) => pupilAt(server, 'race', { token: tokenOf(sign) })),
  );
  // Past the wait for Bo's wrong pair.
  skip(10_000, server);
  await Promise.all(pupils.map((pupil) => pupil.find()));
  const { results } = await until(() => host.update.report);
  assert.deepEqual(results.map(({ name, grade }) => `${name} ${grade}`).sort(), [
    'Ada 100',
    'Bo 50',
  ]);
}

async function hasHomework(server, { code, owner }) {
  const ask = (method, path, body) => call(server, method, `/decks/${code}${path}`, owner, body);
  const { deck, options } = await (await ask('GET', '')).json();
  assert.deepEqual(
    [deck.title, deck.cards.length, deck.back, deck.theme.accent, options.pairs],
    ['Stored', 4, 'emoji:🦊', '#007882', 3],
  );
  const logo = await (await ask('GET', `/${deck.theme.logo}`)).arrayBuffer();
  assert.equal(Buffer.from(logo).toString('latin1', 1, 4), 'PNG');

  const handIn = async (id) =>
    (await ask('POST', '/results', JSON.stringify(attemptAt(WORDS, id)))).status;
  assert.deepEqual([await handIn(1), await handIn(2)], [200, 201]);
  const results = await (await ask('GET', '/results')).json();
  assert.deepEqual(
    results.map(({ name, missed }) => [name, ...missed.flatMap(({ words }) => words)]),
    [['Pupil 1', 'charlie', 'CHARLIE'], ['Pupil 2']],
  );
}

async function opensWhole(server, homework) {
  await finishesRace(server);
  await playStoredRoom(server);
  await playsTable(server);
  await hasHomework(server, homework);
}

test('the rooms, race and homework that release 0.4 stored in SQLite go on', async (t) => {
  const { date, homework } = read('sqlite.json');
  goBackTo(t, date);
  const at = scratchFolder();
  cpSync(`${FOLDER}/sqlite`, at, { recursive: true });
  await opensWhole(await serverFor(t, { at }), homework);
});

test('so do those that it stored in Redis', needsRedis(), async (t) => {
  const { date, homework, commands } = read('redis.json');
  goBackTo(t, date);
  const redis = await launchRedis(scratchFolder());
  const at = `redis://127.0.0.1:${redis.port}`;
  const client = await createClient({ url: at }).connect();
  for (const command of commands)
    await client.sendCommand(command.map((part) => Buffer.from(part, 'latin1')));
  const server = await serverFor(t, { open: openRedis, at });
  t.after(() => client.close().then(() => redis.stop()));
  await opensWhole(server, homework);
});
