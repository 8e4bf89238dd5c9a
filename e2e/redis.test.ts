import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect as dial, createServer } from 'node:net';
import { test } from 'node:test';
import { createClient } from 'redis';
import { launchFlipdeck, launchRedis, needsRedis } from '../scripts/processes.js';
import { openRedis } from '../src/server/stores/redis/redis.js';
import { begin, hostAt, openRace, pupilAt, pupilsAt, wordsFor } from './race-client.js';
import { testRaces } from './race-suite.js';
import { connect, playOut, serverFor, started, table, until, WORDS } from './room-client.js';
import { ONE_EACH, ownerIn, playStoredRoom, textIn, UNKEYED } from './room-storage.js';
import { scratchFolder } from './scratch.js';
import { testStore } from './store-suite.js';

async function emptyRedis() {
  const redis = await launchRedis(scratchFolder());
  const at = `redis://127.0.0.1:${redis.port}`;
  const client = await createClient({ url: at }).connect();
  return {
    port: redis.port,
    settings: { open: openRedis, at },
    options: ['--redis', at],
    async refuseWrites() {
      await client.configSet('maxmemory', '1');
      return () => client.configSet('maxmemory', '0');
    },
    overwrite: (key, text) => client.hSet(`flipdeck:room:${key}`, 'entry', text),
    stop: () => client.close().then(() => redis.stop()),
  };
}

testStore('Redis', emptyRedis, needsRedis());
testRaces('Redis', emptyRedis, needsRedis());

test('two processes share a race’s 500 places, and give none twice', needsRedis(), async (t) => {
  const redis = await emptyRedis();
  const servers = [await serverFor(t, redis.settings), await serverFor(t, redis.settings)];
  t.after(redis.stop);
  const host = await openRace(servers[0], { options: { teams: 4 } });
  const pupils = (await Promise.all(servers.map((one) => pupilsAt(one, host.code, 252)))).flat();
  const admitted = pupils.filter(({ fault }) => fault?.cause[0] !== 'raceFull');
  assert.equal(admitted.length, 500);
  await until(() => host.update.players.length === 500);
  const agrees = ({ update: { race } }) =>
    Object.entries(race.you).every(([key, own]) => host.update.players[race.you.id][key] === own);
  await until(() => admitted.every(agrees));
  assert.equal(new Set(admitted.map(({ update }) => update.race.you.id)).size, 500);
});

test('a race is played over two processes, and outlives one of them', needsRedis(), async (t) => {
  const redis = await emptyRedis();
  const [a, b] = await Promise.all([0, 1].map(() => started(t, launchFlipdeck(redis.options))));
  t.after(redis.stop);
  const host = await openRace(a, { deck: wordsFor(6), options: { pairs: 3, timeLimit: 600 } });
  const { code } = await (
    await fetch(`http://127.0.0.1:${b.port}/pins/${host.update.race.pin}`)
  ).json();
  const [near, far, rude] = [
    await pupilAt(a, code),
    await pupilAt(b, code),
    await pupilAt(b, code),
  ];
  await begin(host);
  await Promise.all([near.find(4), far.find(2)]);
  await host.act({ type: 'dismiss', id: 2 });
  assert.equal((await until(() => rude.fault)).cause[0], 'raceDismissed');
  const standing = ({ update }) => String(update.players.map(({ found, away }) => [found, away]));
  await until(() => standing(host) === '4,false,2,false');

  const moved = await pupilAt(a, code, { token: far.token });
  assert.equal((await until(() => far.fault)).cause[0], 'roomElsewhere');
  const stayer = await pupilAt(b, code, { token: moved.token });
  await a.stop();
  await stayer.find(1);
  const hostBack = await hostAt(b, code, { token: host.token });
  await until(() => standing(hostBack) === '4,true,3,false');
  const back = await pupilAt(b, code, { token: near.token, since: near.update.revision });
  assert.deepEqual(back.view, near.view);
  await back.find();
  await stayer.find();
  await hostBack.inPhase('ended');
  assert.deepEqual(
    hostBack.update.report.results.map(({ player, grade }) => [player, grade]),
    [
      [0, 100],
      [1, 100],
    ],
  );
});

test(
  'a process hears of the members that others write, while it watches',
  needsRedis(),
  async (t) => {
    const redis = await emptyRedis();
    const servers = [await serverFor(t, redis.settings), await serverFor(t, redis.settings)];
    t.after(redis.stop);
    const [here, there] = servers.map(({ store }) => store.races);
    const [heard, later] = [[], []];
    for (const key of 'kl') await here.write(key, { revision: 1, due: 9e12, owner: 'a', bytes: 0 });
    const stop = await here.watchMembers('k', (...signal) => heard.push(signal));
    await here.watchMembers('k', (id) => later.push(id));
    const member = { revision: 1, name: 'A b\nc' };
    await here.writeMember('k', 'own', member);
    await there.writeMember('l', 'elsewhere', member);
    await there.writeMember('k', 'a', member);
    await until(() => heard.length);
    stop();
    await there.writeMember('k', 'b', member);
    await until(() => later.includes('b'));
    assert.deepEqual(heard, [['a', member]]);
  },
);

test('a full Redis still frees an idle room', needsRedis(), async (t) => {
  const redis = await emptyRedis();
  const server = await serverFor(t, { ...redis.settings, limits: { idle: 500 } });
  t.after(redis.stop);
  const [host] = await table([server, server]);
  await redis.refuseWrites();
  await host.closed;
  assert.deepEqual([host.fault.cause, await server.store.rooms.keys()], [['roomClosed'], []]);
});

test('connections to Redis that fall silent are made anew', needsRedis(), async (t) => {
  const redis = await emptyRedis();
  const sockets = [];
  const relay = createServer((near) => {
    const far = dial(redis.port, '127.0.0.1');
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const at = `redis://127.0.0.1:${relay.address().port}`;
  const [cut, other] = [
    await serverFor(t, { open: openRedis, at }),
    await serverFor(t, redis.settings),
  ];
  t.after(redis.stop);
  t.after(() => relay.close(() => sockets.forEach((socket) => socket.destroy())));
  const isHealthy = async () => (await fetch(`http://127.0.0.1:${cut.port}/health`)).ok;

  for (const socket of sockets) socket.unpipe().resume();
  assert.equal(await isHealthy(), false);
  await until(isHealthy);
  const [host, guest] = await table([other, cut]);
  await host.flip(0);
  await until(() => guest.view.flips === 1);
});

test('a room is dealt once a process that seemed dead is heard from', needsRedis(), async (t) => {
  const redis = await emptyRedis();
  const [first, second] = [await serverFor(t, redis.settings), await serverFor(t, redis.settings)];
  t.after(redis.stop);
  const players = [await connect(first, 'late'), await connect(second, 'late')];
  await until(() => players[0].update.players[1]?.away === false);

  first.store.peers = new Set([first.store.self]);
  await players[0].sendDeck();
  await until(() => players.every(({ view }) => view));
  assert.deepEqual(
    players.map(({ view }) => view.cards.length),
    [8, 8],
  );
});

test(
  'two processes share rooms through Redis, and a game outlives one of them and Redis itself',
  needsRedis(),
  async (t) => {
    const folder = scratchFolder();
    const redis = await started(t, launchRedis(folder));
    const args = ['--redis', `redis://127.0.0.1:${redis.port}`];
    const [a, b] = await Promise.all([0, 1].map(() => started(t, launchFlipdeck(args))));
    const [host, guest] = await table([a, b], 'shared');
    const seen = await playOut([host, guest], 3);
    const [timed, other] = await table([a, b], 'timed', { options: { timeLimit: 1 } });
    await timed.flip(0);

    await a.stop();
    await until(() => other.view.phase === 'lost');
    await until(() => guest.update.players[0].away);
    await redis.stop();
    await until(async () => (await fetch(`http://127.0.0.1:${b.port}/health`)).status === 503);
    await started(t, launchRedis(folder, redis.port));
    await until(
      async () =>
        (await fetch(`http://127.0.0.1:${b.port}/health`)).ok &&
        connect(b, 'ping', {}).then(({ update }) => update),
    );

    const c = await started(t, launchFlipdeck(args));
    const players = [
      await connect(c, 'shared', { token: host.token }),
      await connect(b, 'shared', { token: guest.token }),
    ];
    assert.deepEqual(
      players.map(({ update }) => [update.seat, update.view.flips]),
      [
        [0, 3],
        [1, 3],
      ],
    );
    await playOut(players, Infinity, seen);
    assert.equal(players[1].view.phase, 'won');
  },
);

test(
  'one move that races through two processes counts once, and Redis forgets an idle room',
  needsRedis(),
  async (t) => {
    const redis = await launchRedis(scratchFolder());
    const settings = {
      open: openRedis,
      at: `redis://127.0.0.1:${redis.port}`,
      limits: { idle: 1000 },
    };
    const [a, b] = [await serverFor(t, settings), await serverFor(t, settings)];
    t.after(() => redis.stop());
    const deck = { ...WORDS, back: 'back' };
    const [host, guest] = await table([a, b], 'race', {
      deck,
      media: { back: readFileSync('public/icon-192.png') },
    });
    const medium = `${guest.http}/${guest.received.find(({ deck }) => deck).deck.back}`;
    assert.deepEqual(
      Buffer.from(await (await fetch(medium)).arrayBuffer()),
      readFileSync('public/icon-192.png'),
    );
    host.send({ type: 'act', sequence: 1, action: { type: 'flip', index: 0 } });
    const twin = await connect(b, 'race', { token: host.token });
    twin.send({ type: 'act', sequence: 1, action: { type: 'flip', index: 1 } });
    assert.deepEqual([await host.closed, host.fault.cause], [1008, ['roomElsewhere']]);

    await guest.closed;
    assert.deepEqual(
      [guest.view.flips, guest.fault.cause, (await fetch(medium)).status],
      [1, ['roomClosed'], 404],
    );
    assert.deepEqual(await a.store.rooms.usage('any'), {
      entries: { total: 0, each: 0 },
      bytes: { total: 0, each: 0 },
    });
  },
);

test('processes on one Redis agree on a key that it never writes', needsRedis(), async (t) => {
  const folder = scratchFolder();
  const redis = await launchRedis(folder);
  const settings = { open: openRedis, at: `redis://127.0.0.1:${redis.port}`, limits: ONE_EACH };
  const servers = await Promise.all([0, 1].map(() => serverFor(t, settings)));
  await until(() => servers[0].store.secret === servers[1].store.secret);
  await connect(servers[0], 'first');
  servers.push(await serverFor(t, settings));
  t.after(() => redis.stop());
  for (const server of servers)
    assert.deepEqual((await connect(server, 'second')).fault?.cause, ['roomsFull']);
  const written = textIn(folder);
  assert.deepEqual(
    [UNKEYED, servers[0].store.secret, await ownerIn(servers[0])].map((text) =>
      written.includes(text),
    ),
    [false, false, true],
  );
});

test(
  'a Redis of version 1 loses its unkeyed hashes, and its room plays on',
  needsRedis(),
  async (t) => {
    const redis = await launchRedis(scratchFolder());
    const url = `redis://127.0.0.1:${redis.port}`;
    const client = await createClient({ url }).connect();
    const hashes = JSON.parse(readFileSync('e2e/stored/rooms-v1-redis.json', 'utf8'));
    for (const [key, fields] of Object.entries(hashes))
      await (Array.isArray(fields) ? client.zAdd(key, fields) : client.hSet(key, fields));
    const stored = async () =>
      JSON.stringify(
        await Promise.all((await client.keys('flipdeck:[ru]*')).map((key) => client.hGetAll(key))),
      );
    assert.ok((await stored()).includes(UNKEYED));

    const limits = { ...ONE_EACH, idle: 1e13 };
    const server = await serverFor(t, { open: openRedis, at: url, limits });
    t.after(() => client.close().then(() => redis.stop()));
    await until(async () => !(await stored()).includes(UNKEYED));
    assert.deepEqual((await server.store.rooms.usage(await ownerIn(server))).entries, {
      total: 1,
      each: 1,
    });
    await playStoredRoom(server);
  },
);
