import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { pairName } from '../src/deck/pair-name.js';
import { digest } from '../src/server/secrets.js';
import { begin, hostAt, openRace, pupilAt, pupilsAt, skip, wordsFor } from './race-client.js';
import { serverFor, until } from './room-client.js';

const PICTURE = Buffer.from('GIF89a\x01\x00\x01\x00\x00\x00\x00;', 'latin1');

const column = (host, field) => host.update.players.map((player) => player[field]);
const shows = (host, field, expected) =>
  until(() => String(column(host, field)) === String(expected));
const faultOf = async (page) => (await until(() => page.fault)).cause[0];
const lookUp = ({ port }, pin) => fetch(`http://127.0.0.1:${port}/pins/${pin}`);

/** What a race does alike in every store. `emptyStore` gives a server's `settings`, and `stop`. */
export function testRaces(name, emptyStore, options = {}) {
  async function serverWith(t, limits) {
    const store = await emptyStore();
    const server = await serverFor(t, { ...store.settings, limits });
    t.after(store.stop);
    return server;
  }

  describe(`a race in ${name}`, { concurrency: 4, ...options }, () => {
    test('goes from the lobby to the report, and on to another deck', async (t) => {
      const server = await serverWith(t);
      const host = await openRace(server, { deck: wordsFor(6), options: { pairs: 3 } });
      const ada = await pupilAt(server, host.code, { name: 'Ada' });
      const fox = await pupilAt(server, host.code);
      await shows(host, 'name', ['Ada', undefined]);
      assert.equal(await ada.act({ type: 'flip', board: 1000, index: 0 }), false);

      await host.act({ type: 'start' });
      const counting = await until(() => ada.received.find(({ race }) => race?.round));
      assert.deepEqual([counting.race.phase, counting.view], ['countdown', undefined]);
      skip(3_000, server);
      await ada.find();
      assert.deepEqual([ada.view.phase, ada.update.finish.grade], ['won', 100]);
      await shows(host, 'found', [6, 0]);
      assert.equal(host.update.race.phase, 'playing');

      const wrong = fox.two(false);
      const words = wrong.map((index) => fox.view.cards[index].face.text.toLowerCase());
      await fox.play(wrong);
      assert.equal(fox.update.events.at(-1).type, 'mismatch');
      skip(2_000, server);
      await fox.find();
      await Promise.all([host, ada, fox].map((page) => page.inPhase('ended')));
      const { results, pairs } = host.update.report;
      assert.deepEqual(
        results.map(({ name, grade, pairs, missed }) => [name, grade, pairs.length, missed.length]),
        [
          ['Ada', 100, 6, 0],
          [fox.update.race.you.animal, 67, 6, 2],
        ],
      );
      assert.ok(pairs.every(({ pair, card }) => pair === pairName(card)));
      assert.deepEqual(fox.update.finish.missed.map(({ face }) => face.text).sort(), words.sort());
      assert.deepEqual([ada.update.finish.place, fox.update.finish.place], [1, undefined]);

      await host.sendDeck({ deck: wordsFor(2, 'other'), options: {} });
      const reloaded = await hostAt(server, host.code, { token: host.token });
      assert.deepEqual(reloaded.update.report, host.update.report);
      await begin(reloaded, server);
      await shows(host, 'found', [0, 0]);
      await Promise.all([ada.find(), fox.find()]);
      await host.inPhase('ended');
      assert.deepEqual([host.update.race.title, column(host, 'found')], ['The others', [2, 2]]);
    });

    test('takes a late pupil, and gives a reloaded one the same board', async (t) => {
      const server = await serverWith(t);
      const host = await openRace(server);
      await begin(host, server);
      const pupil = await pupilAt(server, host.code);
      await pupil.find(2);
      const { revision, sequence } = pupil.update;
      pupil.send({ type: 'act', sequence, action: pupil.tap(pupil.two()[0]) });
      const reloaded = await pupilAt(server, host.code, { token: pupil.token });
      assert.equal(await faultOf(pupil), 'roomElsewhere');
      assert.deepEqual(reloaded.view, pupil.view);
      assert.equal(reloaded.view.flips, 4);

      const woken = await pupilAt(server, host.code, { token: pupil.token, since: revision });
      assert.equal(await faultOf(woken), 'roomElsewhere');
      await reloaded.find();
      await host.inPhase('ended');
      assert.deepEqual(column(host, 'found'), [4]);
    });

    test('makes a wrong pair wait, also across a reload', async (t) => {
      const server = await serverWith(t);
      const host = await openRace(server);
      let pupil = await pupilAt(server, host.code);
      await begin(host, server);
      await pupil.find(0);
      for (let guesses = 0; guesses < 4; guesses++) {
        skip(8_000, server);
        await pupil.play(pupil.two(false));
      }
      // However long the reload takes, the wait is not over.
      skip(-60_000, server);
      pupil = await pupilAt(server, host.code, { token: pupil.token });
      assert.deepEqual([await pupil.play(pupil.two()), pupil.refusal], [false, 'wait']);
      skip(68_000, server);
      assert.equal(await pupil.play(pupil.two()), true);
    });

    test('ends by its time limit or its teacher, with results for those who are not done', async (t) => {
      const server = await serverWith(t);
      const host = await openRace(server, { options: { timeLimit: 600 } });
      const [pupil, absent] = await pupilsAt(server, host.code, 2);
      absent.socket.close();
      await until(() => column(host, 'away').includes(true));
      await begin(host, server);
      await pupil.find(1);
      skip(600_000, server);
      assert.equal(await pupil.play(pupil.two()), false);
      await Promise.all([host.inPhase('ended'), pupil.inPhase('ended')]);
      const [{ grade, pairs, missed }, ...others] = host.update.report.results;
      assert.deepEqual([grade, pairs.length, missed, others], [25, 1, [], []]);
      assert.deepEqual([host.update.time, pupil.view.phase], [600_000, 'lost']);

      await begin(host, server);
      await pupil.find(3);
      assert.equal(await host.act({ type: 'start' }), false);
      await host.act({ type: 'end' });
      assert.equal(host.update.report.results[0].grade, 75);
      await begin(host, server);
      assert.deepEqual([host.update.report, column(host, 'found')], [undefined, [0, 0]]);
    });

    test('waits a while for a pupil who has gone, and not for ever', async (t) => {
      const server = await serverWith(t, { absence: 600_000 });
      const host = await openRace(server);
      const [quick, gone] = [await pupilAt(server, host.code), await pupilAt(server, host.code)];
      await begin(host, server);
      await gone.find(1);
      gone.socket.terminate();
      await quick.find();
      await shows(host, 'away', [false, true]);
      await shows(host, 'found', [4, 1]);
      await host.act({ type: 'lock', locked: true });
      assert.equal(host.update.race.phase, 'playing');
      skip(600_000, server);
      await host.inPhase('ended');
      assert.equal(host.update.report.results.length, 2);
    });

    test('keeps out a dismissed pupil, and when locked all newcomers', async (t) => {
      const server = await serverWith(t);
      const host = await openRace(server);
      const [rude, kind] = [await pupilAt(server, host.code), await pupilAt(server, host.code)];
      await host.act({ type: 'dismiss', id: rude.update.race.you.id });
      assert.equal(await faultOf(rude), 'raceDismissed');
      const again = await pupilAt(server, host.code, { token: rude.token });
      assert.equal(await faultOf(again), 'raceDismissed');

      await host.act({ type: 'lock', locked: true });
      assert.equal(await faultOf(await pupilAt(server, host.code)), 'raceLocked');
      const back = await pupilAt(server, host.code, { token: kind.token });
      assert.deepEqual(back.update.race.you, kind.update.race.you);
      await host.act({ type: 'lock', locked: false });
      await pupilAt(server, host.code);
      await shows(host, 'id', [1, 2]);
    });

    test('shows names as the teacher chose, and as text', async (t) => {
      const server = await serverWith(t);
      const host = await openRace(server, { options: { names: true } });
      const name = '<img src=x> "$&"';
      await pupilAt(server, host.code, { name: ` \u202e${name}\n` });
      const pupil = await pupilAt(server, host.code);
      await begin(host, server);
      await pupil.inPhase('playing');
      assert.deepEqual([pupil.update.race.needsName, pupil.view], [true, undefined]);
      assert.equal(await pupil.act({ type: 'name', name: ' \u200b' }), false);
      assert.equal(await pupil.act({ type: 'name', name }), true);
      assert.equal(await pupil.act({ type: 'name', name: 'Another' }), false);
      await pupil.find(1);
      await shows(host, 'name', [name, name]);
      assert.deepEqual(column(host, 'number'), [undefined, 2]);
      await host.act({ type: 'configure', options: { names: false } });
      assert.deepEqual(column(host, 'name'), [undefined, undefined]);
    });

    test('evens its teams at the start, and gives a late pupil to the smallest', async (t) => {
      const server = await serverWith(t);
      const host = await openRace(server, { options: { teams: 2 } });
      const pupils = [];
      for (let count = 0; count < 5; count++) pupils.push(await pupilAt(server, host.code));
      await shows(host, 'team', [0, 1, 0, 1, 0]);
      await host.act({ type: 'dismiss', id: 1 });
      assert.deepEqual(column(host, 'team'), [0, 0, 1, 0]);
      await begin(host, server);
      assert.deepEqual(column(host, 'team'), [0, 0, 1, 1]);
      await host.act({ type: 'dismiss', id: 3 });
      const late = await pupilAt(server, host.code);
      assert.equal(late.update.race.you.team, 1);

      await Promise.all([pupils[0].find(1), pupils[4].find(2), late.find(1)]);
      await host.act({ type: 'end' });
      assert.deepEqual((await until(() => late.update.finish)).teams, [
        { team: 1, size: 2, found: 1.5 },
        { team: 0, size: 2, found: 0.5 },
      ]);
    });

    test('lets no pupil act as its host', async (t) => {
      const server = await serverWith(t);
      const host = await openRace(server);
      const pupil = await pupilAt(server, host.code, { opens: true });
      assert.equal((await pupil.sendDeck({ options: {} })).status, 400);
      const second = await hostAt(server, host.code, { token: pupil.token });
      second.post({ type: 'close' });
      assert.deepEqual([await faultOf(second), second.update], ['raceHosted', undefined]);
      pupil.post({ type: 'start' });
      assert.equal(await faultOf(pupil), 'roomMessage');
      await shows(host, 'away', [true]);
      assert.equal(host.update.race.phase, 'lobby');

      const sent = JSON.stringify([pupil.received, host.received]);
      for (const { token } of [host, pupil])
        assert.ok(!sent.includes(token) && !sent.includes(digest(token)));
      assert.equal(pupil.update.race.pin, undefined);
      assert.equal(await faultOf(await pupilAt(server, 'other', { opens: true })), 'raceClosed');
      assert.equal((await server.store.races.keys()).length, 1);
    });

    test('takes 500 pupils from one address, and tells the next that it is full', async (t) => {
      const server = await serverWith(t);
      const host = await openRace(server);
      const pupils = await pupilsAt(server, host.code, 501);
      const refused = pupils.filter(({ fault }) => fault);
      assert.deepEqual(
        refused.map(({ fault }) => fault.message),
        ['This race is full. It takes 500 players.'],
      );
      await until(() => host.update.players.length === 500);
      const nicknames = host.update.players.map(({ animal, number }) => `${animal} ${number}`);
      assert.equal(new Set(nicknames).size, 500);
      await host.act({ type: 'dismiss', id: 7 });
      assert.equal((await pupilAt(server, host.code)).update.race.you.id, 500);
    });

    test('has a PIN only while it is open', async (t) => {
      const server = await serverWith(t);
      const host = await openRace(server);
      const { pin } = host.update.race;
      const status = async () => (await lookUp(server, pin)).status;
      assert.match(pin, /^\d{6}$/);
      assert.deepEqual(await (await lookUp(server, pin)).json(), { code: host.code });
      await begin(host, server);
      assert.equal(await status(), 200);
      await host.act({ type: 'end' });
      assert.equal(await status(), 404);
      await begin(host, server);
      assert.equal(await status(), 200);

      host.socket.close();
      await host.closed;
      await until(async () => (skip(31 * 60_000, server), (await status()) === 404));
      const back = await hostAt(server, host.code, { token: host.token });
      assert.equal(await status(), 200);

      const pupil = await pupilAt(server, host.code);
      back.post({ type: 'close' });
      assert.deepEqual([await faultOf(pupil), await faultOf(back)], ['raceClosed', 'raceClosed']);
      assert.equal(await status(), 404);
      assert.equal((await server.store.races.members(digest(host.code))).size, 0);
      assert.deepEqual((await hostAt(server, host.code)).update.players, []);
    });

    test('keeps a deck’s files only while it needs them, and goes when it is idle', async (t) => {
      const server = await serverWith(t);
      const deck = { cards: [{ face: { image: 'a', alt: 'A' } }, { face: 'b' }] };
      const host = await openRace(server, { deck, media: { a: PICTURE } });
      const pupil = await pupilAt(server, host.code);
      await begin(host, server);
      const [{ image }] = (await until(() => pupil.update.board)).media;
      const status = async () => (await fetch(`${host.http}/${image}`)).status;
      await host.sendDeck({ options: {} });
      assert.equal(await status(), 200);
      await host.act({ type: 'end' });
      await begin(host, server);
      assert.equal(await status(), 404);

      host.socket.close();
      await until(() => (skip(25 * 3_600_000, server), pupil.fault));
      assert.deepEqual([await faultOf(pupil), await server.store.races.keys()], ['raceClosed', []]);
    });

    test('counts against the limits of its host’s address', async (t) => {
      const [rooms, storedBytes] = [1, 5_000].map((each) => ({ total: 1e9, each }));
      const server = await serverWith(t, { rooms, storedBytes });
      const host = await hostAt(server);
      assert.deepEqual([await host.act({ type: 'start' }), host.refusal], [false, 'deck']);
      assert.equal(await faultOf(await hostAt(server)), 'roomsFull');
      const causeOf = async (upload) => (await (await host.sendDeck(upload)).json()).cause[0];
      assert.equal(await causeOf({ deck: wordsFor(50), options: {} }), 'roomsFull');
      assert.equal(await causeOf({ deck: wordsFor(1), options: {} }), 'onePair');
      assert.equal(await causeOf({ options: { teams: 9 } }), 'roomMessage');
    });
  });
}
