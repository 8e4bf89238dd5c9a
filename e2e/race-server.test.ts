import assert from 'node:assert/strict';
import { get } from 'node:http';
import { test } from 'node:test';
import { launch, launchFlipdeck } from '../scripts/processes.js';
import { digest } from '../src/server/secrets.js';
import { begin, hostAt, openRace, pupilAt, skip, wordsFor } from './race-client.js';
import { testRaces } from './race-suite.js';
import { serverFor, started, until } from './room-client.js';
import { scratchFolder } from './scratch.js';

testRaces('SQLite', () => ({ settings: {}, stop: () => undefined }));

test('a pupil is sent no face that is face down', async (t) => {
  const server = await serverFor(t);
  const cards = wordsFor(8).cards.map(({ face }) => ({ face, note: `On ${face}` }));
  const host = await openRace(server, { deck: { cards } });
  const pupil = await pupilAt(server, host.code);
  await begin(host, server);
  await until(() => pupil.view);
  await pupil.act(pupil.tap(3));
  await host.act({ type: 'end' });
  await pupil.inPhase('ended');
  const sent = JSON.stringify(pupil.received).match(/(On )?word-\d+\./g);
  assert.deepEqual([...new Set(sent)], [pupil.view.cards[3].face.text]);
});

test('a message of the wrong shape ends that pupil’s connection, and no more', async (t) => {
  const server = await serverFor(t);
  const host = await openRace(server);
  await begin(host, server);
  const flip = { type: 'flip', board: 1_000, index: 0 };
  const actions = [
    null,
    { ...flip, index: '0' },
    { ...flip, first: null },
    { type: 'name', name: 'n'.repeat(41) },
  ];
  const moves = actions.map((action) => ({ type: 'act', sequence: 1, action }));
  for (const move of [null, { type: 'act', sequence: -1, action: flip }, ...moves]) {
    const pupil = await pupilAt(server, host.code);
    pupil.send(move);
    assert.deepEqual((await until(() => pupil.fault)).cause, ['roomMessage']);
  }
  await (await pupilAt(server, host.code)).find();
});

test('wrong PINs are slowed, but a school still finds its own races', async (t) => {
  const wrongPins = { burst: 3, perSecond: 0.001 };
  const server = await serverFor(t, { limits: { wrongPins }, isProxied: true });
  const from = (address) => ({ headers: { 'x-forwarded-for': address } });
  const [school, elsewhere] = [from('192.0.2.1'), from('192.0.2.2')];
  const statusOf = (pin, options) =>
    new Promise((resolve) =>
      get(`http://127.0.0.1:${server.port}/pins/${pin}`, { ...options, agent: false }, (answer) =>
        resolve(answer.resume().statusCode),
      ),
    );
  const pinOf = async (code, options) => (await hostAt(server, code, {}, options)).update.race.pin;
  const own = await pinOf('own', school);
  const [found, strange] = [await pinOf('found', elsewhere), await pinOf('strange', elsewhere)];

  const right = await Promise.all(Array.from({ length: 20 }, () => statusOf(found, school)));
  assert.deepEqual([...new Set(right)], [200]);
  const wrong = await Promise.all(Array.from({ length: 6 }, () => statusOf('000000', school)));
  assert.deepEqual(wrong.sort(), [404, 404, 404, 429, 429, 429]);
  assert.deepEqual(
    await Promise.all([own, found, strange].map((pin) => statusOf(pin, school))),
    [200, 200, 429],
  );
  assert.equal(await statusOf(strange, from('192.0.2.3')), 200);
});

test('a running clock is stored, so that a restart does not set it back far', async (t) => {
  const server = await serverFor(t);
  const host = await openRace(server);
  await begin(host, server);
  skip(100_000, server);
  const stored = async () => (await server.store.races.read(digest(host.code))).stored;
  await until(async () => (await stored()).race.play.time >= 100_000);
});

test('a killed server loses no found pair, and no time', async (t) => {
  const args = ['--data', scratchFolder()];
  const first = await started(t, launchFlipdeck(args));
  const host = await openRace(first, { deck: wordsFor(6), options: { pairs: 3, timeLimit: 600 } });
  const pupil = await pupilAt(first, host.code);
  await begin(host);
  await pupil.find(4);
  await first.stop();

  const anHourOn = 'data:text/javascript,const { now } = Date; Date.now = () => now() + 3.6e6;';
  const command = ['--import', anHourOn, 'dist/lib/src/server/cli.js', 'serve', ...args];
  const second = await started(t, launch(process.execPath, command, /^Flipdeck is at/));
  const { revision: since } = pupil.update;
  const back = await pupilAt(second, host.code, { token: pupil.token, since });
  assert.deepEqual(back.view, pupil.view);
  const hostBack = await hostAt(second, host.code, { token: host.token });
  const { race, players } = hostBack.update;
  assert.deepEqual([race, players[0].found], [host.update.race, 4]);
  await back.find();
  await hostBack.inPhase('ended');
  assert.equal(hostBack.update.report.results[0].grade, 100);
});
