import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { newSecret } from '../src/play/online/seat-token.js';
import { caughtUp } from '../src/rules/table/view.js';
import { backUp } from '../src/server/stores/sqlite/folder.js';
import { connect, serverFor, until } from './room-client.js';
import { scratchFolder } from './scratch.js';

const picture = readFileSync('public/icon-192.png');

const uploadOf = (owner, options = {}, more = {}) => ({
  options,
  deck: {
    title: `${owner}-title`,
    back: 'back',
    cards: [1, 2, 3, 4, 5, 6].map((n) => ({
      face: { image: `${n}`, alt: `${owner}-${n}` },
      ...more,
    })),
  },
  media: Object.fromEntries(['back', 1, 2, 3, 4, 5, 6].map((name) => [name, picture])),
});

async function sit(server, code, hello) {
  const player = await connect(server, code, { game: 'table', ...hello });
  const whole = () => {
    const { round } = player.update;
    const views = player.received.filter((one) => one.view && one.round === round);
    return views.length ? views.map(({ view }) => view).reduce(caughtUp) : undefined;
  };
  Object.defineProperty(player, 'view', { get: whole });
  return Object.assign(player, {
    act: (action) =>
      player.move({ type: 'act', action: typeof action === 'string' ? { type: action } : action }),
  });
}

async function duel(server, code = newSecret(), hellos = []) {
  const [red, blue] = [await sit(server, code, hellos[0]), await sit(server, code, hellos[1])];
  await red.sendDeck(uploadOf('red', { handLimit: 3, life: 40 }));
  await blue.sendDeck(uploadOf('blue', { handLimit: 9 }));
  await until(() => red.view && blue.view);
  return { red, blue, code };
}

const logOf = ({ received }) => received.flatMap(({ view }) => view?.log ?? []);
const inStep = (...players) =>
  until(() => players.every(({ update }) => update.revision === players[0].update.revision));

test("a table waits for both decks, and takes the host's settings", async (t) => {
  const [server, code] = [await serverFor(t), newSecret()];
  const [red, blue] = [await sit(server, code), await sit(server, code)];
  assert.equal((await blue.sendDeck(uploadOf('blue'))).status, 409);
  await red.sendDeck(uploadOf('red', { handLimit: 3 }));
  await red.move({ type: 'ready' });
  assert.deepEqual([red.view, red.update.players[1].lacksDeck], [undefined, true]);
  const tooMany = await blue.sendDeck(uploadOf('blue', {}, { copies: 200 }));
  assert.match((await tooMany.json()).message, /1200 cards; the server's limit is 1000/);
  assert.equal((await (await sit(server, code)).sendDeck(uploadOf('late'))).status, 409);
  await blue.sendDeck(uploadOf('blue', { handLimit: 9 }, { copies: 2 }));
  const { handLimit, you, opponent } = await until(() => blue.view);
  assert.deepEqual([handLimit, you.deck.length, opponent.deck.length], [3, 12, 6]);
});

test('the opponent and a watcher receive the cards that were shown, and no trace of any other', async (t) => {
  const server = await serverFor(t);
  const { red, blue, code } = await duel(server);
  const watcher = await sit(server, code);
  for (const action of [
    'draw',
    'draw',
    { type: 'look', count: 2 },
    { type: 'move', from: { zone: 'deck', index: 1 }, to: { zone: 'field', down: true } },
    'search',
    { type: 'move', from: { zone: 'deck', index: 2 }, to: { zone: 'hand' } },
    { type: 'move', from: { zone: 'hand', index: 0 }, to: { zone: 'field' } },
    { type: 'reveal', at: { zone: 'hand', index: 1 } },
  ])
    assert.ok(await red.act(action));
  for (const zone of ['deck', 'hand', 'field']) {
    const at = { zone, seat: 0, index: zone === 'hand' ? 1 : 0 };
    assert.ok(!(await blue.act({ type: 'move', from: at, to: { zone: 'hand' } })));
    assert.ok(!(await blue.act({ type: 'reveal', at })));
    assert.equal(blue.refusal, 'notYours');
  }
  assert.ok(!(await watcher.act('draw')));
  await inStep(red, blue, watcher);

  const shown = [red.view.you.field[1].face, red.view.you.hand[0].face];
  const { deck } = red.received.find((update) => update.deck);
  assert.deepEqual(
    deck.cards.map(({ face }) => face.alt).join(),
    'red-1,red-2,red-3,red-4,red-5,red-6',
  );
  for (const other of [blue, watcher]) {
    const sent = JSON.stringify(other.received);
    for (const trace of ['alt', 'image']) {
      const leaked = deck.cards.map(({ face }) => face[trace]).filter((one) => sent.includes(one));
      assert.deepEqual(leaked.sort(), shown.map((face) => face[trace]).sort());
    }
    assert.doesNotMatch(sent, /red-title|"id"|deck-/);
  }
  assert.doesNotMatch(JSON.stringify(watcher.received), /blue-/);
  assert.equal((await fetch(`${blue.http}/${shown[0].image}`)).status, 200);
});

test('each line of a long log is sent once, and all of it outlives the server', async (t) => {
  const first = await serverFor(t);
  const { red, blue, code } = await duel(first);
  await red.act('draw');
  for (let line = 0; line < 30; line++) await Promise.all([red.act('roll'), blue.act('toss')]);
  await inStep(red, blue);
  assert.deepEqual(
    logOf(blue).map(({ number }) => number),
    [...Array(61).keys()],
  );

  const at = scratchFolder();
  backUp(first.data, at);
  const back = await sit(await serverFor(t, { at }), code, { token: red.token });
  assert.deepEqual([back.view.you, back.view.log], [red.view.you, logOf(red)]);
});

test('a rematch outlasts chat, passes the first turn on, and deals a changed deck', async (t) => {
  const { red, blue } = await duel(await serverFor(t));
  await blue.sendDeck(uploadOf('green'));
  await blue.act('draw');
  assert.match(blue.view.you.hand[0].face.alt, /^blue/);
  await red.act('concede');
  await red.move({ type: 'ready' });
  await red.act({ type: 'say', text: 'Again?' });
  await blue.move({ type: 'ready' });
  await blue.act('draw');
  const { phase, turn, you } = blue.view;
  assert.deepEqual(
    [phase, turn, you.life, you.hand[0].face.alt.slice(0, 5)],
    ['playing', 1, 40, 'green'],
  );

  for (let more = 0; more < 5; more++)
    assert.equal((await red.sendDeck(uploadOf('red'))).status, 204);
  assert.match((await (await red.sendDeck(uploadOf('red'))).json()).message, /limit of 8 decks/);
});

test('a table that version 1 stored plays on', async (t) => {
  const at = scratchFolder();
  cpSync('e2e/stored/table-room-v1', at, { recursive: true });
  const server = await serverFor(t, { at, limits: { idle: 1e13 } });
  const red = await sit(server, 'stored', { token: '0'.repeat(22), opens: false });
  const { you, opponent, log } = red.view;
  assert.deepEqual(you.hand, [{ slot: 0, face: { text: 'Red drake' }, note: 'Flies.' }]);
  assert.deepEqual(opponent.field[2], {
    sideways: true,
    counters: 2,
    face: { text: 'Blue drake' },
    note: 'Flies.',
  });
  assert.deepEqual(
    [you.life, you.searching, log.length, log[25].text],
    [29, true, 27, 'Back soon'],
  );
  assert.ok(
    await red.act({ type: 'move', from: { zone: 'deck', index: 4 }, to: { zone: 'hand' } }),
  );
  for (const action of [{ type: 'token', face: 'Bee' }, 'straighten', 'takeBack', 'takeBack'])
    assert.ok(await red.act(action));
  assert.deepEqual([red.view.you.field[0], red.view.you.sideboard], [null, []]);

  const blue = await sit(server, 'stored', { token: '1'.repeat(22), opens: false });
  for (const player of [red, blue]) await player.move({ type: 'ready' });
  assert.deepEqual([blue.update.round, blue.view.you.deck.length], [2, 6]);
});

test('a question, the history and swaps outlive the server, and reach nobody else', async (t) => {
  const first = await serverFor(t);
  const hellos = [{ token: newSecret() }, { token: newSecret() }];
  const { red, code } = await duel(first, undefined, hellos);
  for (const action of [
    { type: 'swap', card: 2, from: 'deck', to: 'sideboard' },
    { type: 'mulligan', count: 2 },
    { type: 'token', face: { text: 'Bee', image: 'https://tracker.example/bee.png' } },
    'takeBack',
    'takeBack',
  ])
    assert.ok(await red.act(action));

  const at = scratchFolder();
  backUp(first.data, at);
  const server = await serverFor(t, { at });
  const [again, blue] = [await sit(server, code, hellos[0]), await sit(server, code, hellos[1])];
  assert.deepEqual([blue.view.asking.seat, blue.view.opponent.hand.length], [0, 2]);
  assert.ok(await blue.act({ type: 'answer', agrees: true }));
  assert.deepEqual(blue.view.opponent.hand, []);
  for (const player of [again, blue]) await player.move({ type: 'ready' });
  await inStep(blue, again);
  assert.equal(again.view.you.sideboard[0].face.alt, 'red-3');
  assert.doesNotMatch(JSON.stringify(blue.received), /red-\d|patches|tracker/);
});

test('a watcher gets the seat of a player who has left, and brings a deck only then', async (t) => {
  const server = await serverFor(t);
  const { red, blue, code } = await duel(server);
  const green = await sit(server, code, { name: 'Green' });
  assert.equal((await green.sendDeck(uploadOf('green'))).status, 409);
  await blue.act('draw');
  blue.socket.terminate();
  await until(() => red.update.players[1].away);
  await red.move({ type: 'ready' });
  assert.deepEqual([red.update.round, red.update.line], [1, [{ name: 'Green' }]]);

  await red.move({ type: 'skip' });
  await until(() => green.update.line[0].lacksDeck);
  assert.equal((await green.sendDeck(uploadOf('green'))).status, 204);
  await until(() => green.update.seat === 1);
  await green.act('draw');
  assert.deepEqual([green.update.round, green.view.you.life], [2, 40]);
  assert.match(green.view.you.hand[0].face.alt, /^green/);
  assert.doesNotMatch(JSON.stringify(green.received), /blue-|red-/);
});
