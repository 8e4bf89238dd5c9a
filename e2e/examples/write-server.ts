// Writes an example of all that this version's server stores, in SQLite and in Redis.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { createClient, RESP_TYPES } from 'redis';
import { launchRedis } from '../../scripts/processes.js';
import { openRedis } from '../../src/server/stores/redis/redis.js';
import { backUp } from '../../src/server/stores/sqlite/folder.js';
import { attemptAt, publish } from '../homework-client.js';
import { hostAt, pupilAt, wordsFor } from '../race-client.js';
import { connect, playOut, serverFor, until, WORDS } from '../room-client.js';
import { scratchFolder } from '../scratch.js';
import { examplesFolder } from './folder.js';

const FOLDER = examplesFolder();
const tokenOf = (sign) => sign.repeat(22);

async function memoryRoom(server) {
  const players = [];
  for (const seat of '01') players.push(await connect(server, 'stored', { token: tokenOf(seat) }));
  await players[0].sendDeck();
  await until(() => players.every(({ view }) => view));
  await playOut(players, 3);
}

async function tableRoom(server) {
  const sit = (sign) => connect(server, 'table', { game: 'table', token: tokenOf(sign) });
  const [red, blue] = [await sit('0'), await sit('1')];
  const cards = [
    { face: 'Drake', note: 'Flies.', copies: 6 },
    { face: 'Rain', copies: 2, pile: 'sideboard' },
    { face: 'Titan', pile: 'extra' },
  ];
  for (const player of [red, blue]) await player.sendDeck({ deck: { cards }, options: {} });
  await until(() => red.view);
  for (const action of [
    { type: 'draw', count: 3 },
    { type: 'move', from: { zone: 'hand' }, to: { zone: 'field', index: 0 } },
    { type: 'move', from: { zone: 'hand', index: 1 }, to: { zone: 'field', index: 0, layer: 1 } },
    { type: 'token', face: 'Bee' },
  ])
    assert.ok(await red.move({ type: 'act', action }), JSON.stringify(action));
}

async function race(server) {
  const host = await hostAt(server, 'race', { token: tokenOf('h') });
  await host.sendDeck({ deck: wordsFor(4), options: { teams: 2, timeLimit: 600 } });
  await until(() => host.update.race.total);
  const ada = await pupilAt(server, 'race', { token: tokenOf('a'), name: 'Ada' });
  const bo = await pupilAt(server, 'race', { token: tokenOf('b'), name: 'Bo' });
  await host.act({ type: 'start' });
  await ada.find(2);
  await bo.find(1);
  await bo.play(bo.two(false));
}

async function homework(server) {
  const theme = { accent: '#007882', logo: 'logo', message: 'Well done!' };
  const deck = { ...WORDS, title: 'Stored', back: 'emoji:🦊', theme };
  const media = { logo: readFileSync('public/icon-192.png') };
  const { code, owner, handIn } = await publish(server, { deck, media, options: { pairs: 3 } });
  assert.equal(await handIn(attemptAt(WORDS, 1, [2])), 201);
  return { code, owner };
}

async function fill(server) {
  for (const add of [race, memoryRoom, tableRoom]) await add(server);
  return homework(server);
}

const save = (name, value) => writeFileSync(`${FOLDER}/${name}`, `${JSON.stringify(value)}\n`);

test('SQLite', async (t) => {
  const server = await serverFor(t);
  save('sqlite.json', { homework: await fill(server), date: new Date() });
  rmSync(`${FOLDER}/sqlite`, { recursive: true, force: true });
  backUp(server.data, `${FOLDER}/sqlite`);
});

/** The command that makes a key again, with each byte as one character. */
async function commandFor(client, key) {
  const read = async (...command) =>
    [await client.sendCommand(command, { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } })]
      .flat()
      .map((bytes) => bytes.toString('latin1'));
  const commands = {
    string: async () => ['SET', key, ...(await read('GET', key))],
    hash: async () => ['HSET', key, ...(await read('HGETALL', key))],
    set: async () => ['SADD', key, ...(await read('SMEMBERS', key))],
    list: async () => ['RPUSH', key, ...(await read('LRANGE', key, '0', '-1'))],
    zset: async () => [
      'ZADD',
      key,
      ...(await read('ZRANGE', key, '0', '-1', 'WITHSCORES')).reverse(),
    ],
  };
  return commands[await client.type(key)]();
}

test('Redis', async (t) => {
  const redis = await launchRedis(scratchFolder());
  const at = `redis://127.0.0.1:${redis.port}`;
  const client = await createClient({ url: at }).connect();
  const server = await serverFor(t, { open: openRedis, at });
  t.after(() => client.close().then(() => redis.stop()));
  const homework = await fill(server);
  const keys = (await client.keys('*')).sort();
  const commands = await Promise.all(keys.map((key) => commandFor(client, key)));
  save('redis.json', { homework, date: new Date(), commands });
});
