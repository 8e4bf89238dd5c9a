import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchFlipdeck } from '../scripts/processes.js';
import { digest } from '../src/server/secrets.js';
import { attemptAt, call, formOf, publish } from './homework-client.js';
import { connect, KEY, serverFor, started, table, until, WORDS } from './room-client.js';

const PNG = readFileSync('public/icon-192.png');
const OTHER_PNG = readFileSync('public/icon-512.png');
const HOUR = 3_600_000;

const statusOf = async (answer) => (await answer).status;
export const keyIn = ({ lines }) => /#\/key\/(\S+)/.exec(lines.join('\n'))[1];

/**
 * What every store must do. `prepare` makes an empty one, and gives the settings and the options of a
 * server on it, what makes it refuse writes, and what overwrites a room's entry.
 */
export function testStore(name, prepare, settings = {}) {
  const it = (what, run) =>
    test(`${name}: ${what}`, settings, async (t) => {
      const place = await prepare();
      const serve = (limits) => serverFor(t, { ...place.settings, limits });
      const launch = (port) => started(t, launchFlipdeck(place.options, port));
      // After the servers, whose hooks come first.
      await run({ t, serve, launch, ...place }).finally(() => t.after(place.stop));
    });

  it('an entry takes only its next revision, and goes with all that it has', async ({ serve }) => {
    const { decks, rooms } = (await serve()).store;
    const entry = { revision: 1, due: 9e12, owner: 'a', bytes: 5, more: ['“x”\0'] };
    const writes = [entry, entry, { ...entry, revision: 3 }].map((one) => decks.write('k', one));
    assert.deepEqual(await Promise.all(writes), [true, false, false]);
    await decks.write('other', { ...entry, owner: 'b', due: 9e12 + 1 });
    await decks.writeFile('k', 'f', PNG);
    const added = ['1', '1', '2', '3'].map((id, n) => decks.addResult('k', id, `r${n}`, 2));
    assert.deepEqual(await Promise.all(added), ['added', 'known', 'added', 'full']);
    const all = async () => [
      await decks.read('k'),
      await decks.readFile('k', 'f'),
      (await decks.results('k')).sort(),
      await decks.due(9e12),
      await decks.usage('a'),
    ];
    const usage = (total, each) => ({
      entries: { total, each },
      bytes: { total: 5 * total, each: 5 * each },
    });
    assert.deepEqual(await all(), [entry, PNG, ['r0', 'r2'], ['k'], usage(2, 1)]);
    assert.deepEqual([await rooms.keys(), await decks.remove('k', 2)], [[], false]);
    assert.deepEqual([await decks.remove('k', 1), await decks.remove('k')], [true, false]);
    assert.deepEqual(await all(), [undefined, undefined, [], [], usage(1, 0)]);
    assert.equal(await decks.addResult('k', '4', 'r', 2), 'gone');
  });

  it('a member takes only its next revision, and goes with its entry', async ({ serve }) => {
    const { races } = (await serve()).store;
    const [first, second] = [1, 2].map((revision) => ({ revision, name: `“${revision}” \n\0` }));
    assert.equal(await races.writeMember('k', 'a', first), false);
    await races.write('k', { revision: 1, due: 9e12, owner: 'a', bytes: 0 });
    const writes = [
      ['a', first],
      ['a', first],
      ['b', second],
      ['b', first],
      ['a', second],
      ['a', second],
    ].map((write) => races.writeMember('k', ...write));
    assert.deepEqual(await Promise.all(writes), [true, false, false, true, true, false]);
    const all = async () => [
      Object.fromEntries(await races.members('k')),
      await races.readMember('k', 'a'),
    ];
    assert.deepEqual(await all(), [{ a: second, b: first }, second]);
    assert.equal((await races.read('k')).revision, 1);
    await races.remove('k');
    assert.equal(await races.writeMember('k', 'b', second), false);
    assert.deepEqual(await all(), [{}, undefined]);
  });

  it('an alias belongs to one entry, until that gives it up or goes', async ({ serve }) => {
    const { races } = (await serve()).store;
    const write = (key, revision, alias) =>
      races.write(key, { revision, due: 9e12, owner: 'a', bytes: 0, alias });
    const holders = () => Promise.all(['01', '2'].map((alias) => races.keyOf(alias)));
    const writes = [write('a', 1, '01'), write('b', 1, '01'), write('b', 1, '2')];
    assert.deepEqual(await Promise.all(writes), [true, false, true]);
    assert.deepEqual([await write('a', 2, '01'), await write('b', 2, '01')], [true, false]);
    assert.deepEqual(await holders(), ['a', 'b']);
    assert.deepEqual([await write('a', 3), await write('b', 2, '01')], [true, true]);
    await races.remove('a');
    assert.deepEqual(await holders(), ['b', undefined]);
    await races.remove('b');
    assert.deepEqual(await holders(), [undefined, undefined]);
  });

  it('results keep their words through an edit, and go with their deck', async ({ serve }) => {
    const server = await serve();
    const [photo, other] = ['photo', 'other'].map((image) => ({ face: { image }, match: image }));
    const deck = { title: 'One', cards: [...WORDS.cards, photo, other] };
    const homework = await publish(server, { deck, media: { photo: PNG, other: OTHER_PNG } });
    const first = await homework.deck();
    const [kept, dropped] = first.cards.slice(4).map(({ face }) => `/${face.image}`);
    const attempt = attemptAt(first, 1, [1, 4]);
    assert.deepEqual(
      [await homework.handIn(attempt), await homework.handIn({ ...attempt, grade: 100 })],
      [201, 200],
    );

    const cards = [{ ...photo, face: { image: 'moved' } }, WORDS.cards[3], WORDS.cards[0]];
    await homework.replace({ deck: { title: 'Two', cards }, media: { moved: PNG } });
    const second = await homework.deck();
    await sleep(2);
    await homework.handIn(attemptAt(second, 2, [0]));
    const [one, two] = await homework.results();
    assert.deepEqual(
      [second.title, one.grade, one.missed.map(({ words }) => words), two.missed],
      ['Two', 75, [['bravo', 'BRAVO'], ['photo']], [one.missed[1]]],
    );
    assert.ok(Math.abs(Date.parse(one.at) - Date.now()) < 60_000);
    const statuses = (paths) =>
      Promise.all(paths.map((path) => statusOf(homework.call('GET', path, homework.owner))));
    assert.deepEqual(await statuses([kept, dropped]), [200, 404]);

    await homework.call('DELETE', `/results/${one.id}`, homework.owner);
    assert.deepEqual(await homework.results(), [two]);
    assert.deepEqual(await server.store.decks.resultIds(digest(homework.code)), [two.id]);
    assert.equal(await statusOf(homework.call('DELETE', '', homework.owner)), 204);
    assert.deepEqual(await statuses(['', '/deck.json', '/results', kept]), [404, 404, 404, 404]);
    assert.deepEqual(await server.store.decks.results(digest(homework.code)), []);
    assert.equal(await homework.handIn(attemptAt(second, 3)), 404);
  });

  it('a deck that nobody uses goes', async ({ serve }) => {
    const server = await serve({ unused: 150 });
    const homework = await publish(server);
    await until(async () => !(await server.store.decks.keys()).length);
    assert.equal(await statusOf(homework.call('GET', '')), 404);
  });

  it('hand-ins across a crash are neither lost nor doubled', async ({ launch }) => {
    const first = await launch();
    const homework = await publish(first, {}, keyIn(first));
    const attempts = Array.from({ length: 200 }, (_, id) => attemptAt(WORDS, id));
    const acknowledged = [];
    async function send(attempt) {
      if (!(await homework.handIn(attempt).catch(() => 0))) return;
      if (acknowledged.push(attempt.id) === 50) await first.stop();
    }
    await Promise.all(attempts.map(send));

    homework.server = await launch();
    assert.equal(keyIn(homework.server), keyIn(first));
    const ids = async () => (await homework.results()).map(({ id }) => id).sort();
    const survivors = await ids();
    assert.deepEqual(
      acknowledged.filter((id) => !survivors.includes(id)),
      [],
    );
    await Promise.all(attempts.map(homework.handIn));
    assert.deepEqual(
      await ids(),
      attempts.map(({ id }) => id),
    );
    const log = homework.server.lines.filter((line) => line.startsWith('{')).join();
    assert.doesNotMatch(log, new RegExp(`${keyIn(first)}|${homework.code}|Pupil`));
  });

  it('while writes fail, everyone is told so', async ({ serve, refuseWrites }) => {
    const server = await serve();
    const [host] = await table([server, server], 'failing');
    const homework = await publish(server);
    const mend = await refuseWrites();
    host.send({ type: 'act', sequence: 1, action: { type: 'flip', index: 0 } });
    const statuses = async () => [
      await statusOf(call(server, 'GET', '/health')),
      await homework.handIn(attemptAt(WORDS, 1)),
      await statusOf(call(server, 'POST', '/decks', KEY, formOf())),
      await statusOf(homework.call('GET', '/deck.json')),
    ];
    assert.deepEqual([await host.closed, await statuses()], [1011, [503, 503, 503, 200]]);
    await mend();
    assert.deepEqual(await statuses(), [200, 201, 201, 200]);
    assert.equal((await connect(server, 'failing', { token: host.token })).view.flips, 0);
  });

  it('a damaged room is named as such, and its code is free again', async ({
    serve,
    overwrite,
  }) => {
    const server = await serve();
    const { rooms } = server.store;
    const damages = {
      entry: (key) => overwrite(key, '{"revision":'),
      shape: async (key) => {
        const entry = await rooms.read(key);
        await overwrite(key, JSON.stringify({ ...entry, room: { ...entry.room, seats: 7 } }));
      },
      deal: async (key) => rooms.writeFile(key, (await rooms.read(key)).room.play.deal, '{'),
      missing: async (key) => rooms.removeFile(key, (await rooms.read(key)).room.play.deal),
    };
    for (const [code, damage] of Object.entries(damages)) {
      const players = await table([server, server], code);
      for (const { socket } of players) socket.terminate();
      const key = digest(code);
      await until(async () => (await rooms.read(key)).room.seats.every(({ link }) => !link));
      // A change of size is stored whole, so that no later patch hides the damage.
      const entry = await rooms.read(key);
      await rooms.write(key, { ...entry, revision: entry.revision + 1, bytes: 0 });
      await damage(key);
      const { fault } = await connect(server, code, { token: players[0].token, opens: false });
      assert.deepEqual([fault.cause, await rooms.read(key)], [['roomDamaged'], undefined], code);
      assert.equal((await connect(server, code)).update.seat, 0);
    }
  });

  it('setting the machine’s clock moves no game and ends no room', async ({ t, serve }) => {
    const server = await serve();
    const options = { mismatchTime: 0.05, faceUp: true, timeLimit: 600 };
    const [host] = await table([server, server], 'clock', { options });
    const { now } = Date;
    const wall = t.mock.method(Date, 'now');
    wall.mock.mockImplementation(() => now() + 25 * HOUR);
    const texts = host.view.cards.map(({ face }) => face.text.toLowerCase());
    await host.flip(0);
    await host.flip(texts.findIndex((text) => text !== texts[0]));
    wall.mock.mockImplementation(() => now() - HOUR);
    await until(() => host.view.moves === 1 && !host.view.turned.length);
    assert.deepEqual([host.view.phase, host.fault], ['playing', undefined]);
    assert.ok(host.view.seconds < 60);
  });

  it('the time in which no server runs is not a game’s', async ({ launch }) => {
    const first = await launch();
    const [host] = await table([first, first], 'down', { options: { timeLimit: 2 } });
    await host.flip(0);
    await first.stop('SIGINT');
    await sleep(2_000);
    const back = await connect(await launch(), 'down', { token: host.token });
    assert.equal(back.view.phase, 'playing');
    await until(() => back.view.phase === 'lost');
  });
}
