import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { test } from 'node:test';
import { patched } from '../src/rules/patch.js';
import { sees, tapLink } from './player.js';
import {
  hostRace,
  hostView,
  keyCard,
  matchTwins,
  matchWords,
  missWords,
  nicknameOn,
  raceServer,
  teach,
  TWINS,
  viewWhen,
  WORDS,
} from './racer.js';
import { until } from './room-client.js';
import { afterTest, HOME_NETWORK, phone, stranger } from './site.js';

/** A pupil's page, which keeps each message that it gets, with the whole update as it then stands. */
async function overheard(url, settings = {}) {
  const page = await (await phone(settings)).newPage();
  const heard = [];
  page.on('websocket', (socket) => {
    let update;
    socket.on('framereceived', ({ payload }) => {
      const reply = JSON.parse(payload);
      if (reply.type === 'update') update = reply;
      if (reply.type === 'patch') update = patched(update, reply.patch);
      heard.push({ text: payload, update });
    });
  });
  await page.goto(url);
  return Object.assign(page, { heard });
}

const ALL_WORDS = [...WORDS.cards, ...TWINS.cards].flatMap(({ face, match }) =>
  match ? [face, match] : face,
);

/** Until a pupil is done, a word comes only on a card that shows, or as the pair that they have just found. */
function assertNoSecretsIn(heard, pin) {
  const playing = heard.filter(({ update }) => update && !update.finish);
  assert.ok(playing.some(({ update }) => update.view?.flips));
  for (const { text, update } of playing) {
    const { view, events, ...rest } = update;
    const { cards = [], ...counts } = view ?? {};
    const others = cards.map(({ face, ...card }) => {
      if (face) assert.deepEqual([card.state === 'down', Object.keys(face)], [false, ['text']]);
      return card;
    });
    for (const card of others) assert.deepEqual(Object.keys(card), ['state']);
    const elsewhere = JSON.stringify([rest, counts]);
    assert.deepEqual(
      ALL_WORDS.filter((word) => elsewhere.includes(`"${word}"`)),
      [],
    );
    const shown = JSON.stringify([cards, events]);
    for (const word of ALL_WORDS)
      assert.ok(!text.includes(`"${word}"`) || shown.includes(word), text);
    for (const event of events) {
      if (event.type === 'flip') assert.deepEqual(Object.keys(event.face), ['text']);
      assert.equal('pair' in event, event.type === 'match');
    }
    assert.ok(!text.includes(`"${pin}"`));
  }
}

const playersWhen = (host, isSo) =>
  until(async () => {
    const { players, isLive } = (await hostView(host)) ?? {};
    return isLive && isSo(players) && players;
  });

test('a class on plain HTTP races through words and then twins, past reloads, a crash and a dismissal', async () => {
  const server = await raceServer();
  const school = `http://${HOME_NETWORK}:${server.port}/`;
  const host = await hostRace(server, WORDS, 'pairs="3"');
  const { pin } = await hostView(host);

  const byLink = await overheard(`${school}r/Class-3`);
  assert.equal(await byLink.evaluate(() => isSecureContext), false);
  await sees(byLink, 'You are in!');
  const byPin = await overheard(school);
  await tapLink(byPin, 'Join');
  await byPin.getByLabel('PIN').pressSequentially(`${pin.slice(0, 3)} ${pin.slice(3)}`);
  const names = [await nicknameOn(byLink), await nicknameOn(byPin)];
  const joined = await playersWhen(host, ({ length }) => length === 2);
  assert.deepEqual(
    joined.map(({ name }) => name),
    names,
  );

  await teach(host, (race) => race.start());
  const missed = await missWords(byLink);
  await matchWords(byLink, 4);
  await byLink.reload();
  assert.equal((await viewWhen(byLink, ({ pairs }) => pairs)).found, 4);
  await sees(byLink, names[0]);

  // The late one has only a keyboard.
  const late = await overheard(`${school}join`, { hasTouch: false });
  await until(() => late.getByLabel('PIN').evaluate((input) => input.matches(':focus')));
  await late.keyboard.type(pin);
  await matchWords(late, 1, keyCard);
  await matchWords(byPin, 2);

  await host.reload();
  await server.stop();
  await sees(byPin, 'Connection lost');
  await raceServer(server.data, server.port);
  const players = await playersWhen(host, (all) => all.length && all.every(({ away }) => !away));
  assert.deepEqual(
    players.map(({ found }) => found),
    [4, 2, 1],
  );

  assert.equal((await matchWords(byPin)).phase, 'won');
  await sees(byPin, 'Wait for the others');
  await matchWords(late, Infinity, keyCard);
  const { outcome } = await matchWords(byLink);
  assert.deepEqual(outcome.missed.map(({ face }) => face.text).sort(), missed);
  await sees(byPin, 'Place 1');
  await sees(late, 'Place 2');
  await sees(byLink, 'The race is over');
  assert.deepEqual(
    (await byLink.locator('memory-recap .side:first-child').allInnerTexts()).sort(),
    missed,
  );
  assert.equal(await byLink.getByText(/Place \d/).count(), 0);
  const { report } = await until(async () => (await hostView(host)).report && hostView(host));
  assert.deepEqual(
    report.results.map(({ name, grade }) => `${name} ${grade}`),
    [`${names[1]} 100`, `${players[2].name} 100`, `${names[0]} 67`],
  );

  await teach(host, (race) => race.dismiss(2));
  await sees(late, 'taken you out');
  await late.reload();
  await sees(late, 'taken you out');

  await teach(host, (race, deck) => void (race.deck = deck), TWINS);
  await teach(host, (race) => race.updateComplete.then(() => race.start()));
  for (const pupil of [byLink, byPin]) {
    const { cards } = await viewWhen(
      pupil,
      ({ phase, race }) => phase === 'playing' && race.round === 2,
    );
    assert.deepEqual(cards, Array(6).fill({ state: 'down' }));
    assert.equal((await matchTwins(pupil)).won, true);
  }
  await sees(byLink, 'Place 1');

  await teach(host, (race) => race.close());
  await viewWhen(byPin, ({ race }) => race.phase === 'closed');
  await byPin.reload();
  await sees(byPin, 'This race is not open');
  for (const { heard } of [byLink, byPin, late]) assertNoSecretsIn(heard, pin);
});

/** A proxy that serves a server under `/games/`, and nothing else. */
async function underSubPath({ port }) {
  const pathOf = ({ url }) => (url.startsWith('/games/') ? url.slice('/games'.length) : '/nothing');
  const proxy = createServer((asked, response) => {
    const { method, headers } = asked;
    const passed = request(
      { host: '127.0.0.1', port, path: pathOf(asked), method, headers },
      (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(passed.on('error', () => response.destroy()));
  });
  proxy.on('upgrade', (asked, socket) => {
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const passed = connect(port, '127.0.0.1');
    passed.write(`GET ${pathOf(asked)} HTTP/1.1\r\n${headers.join('')}\r\n`);
    pipeline(socket, passed, socket, () => {});
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}/games/`;
}

test('a pupil joins under a proxy’s sub-path, and asks for nothing outside it', async () => {
  const server = await raceServer();
  const host = await hostRace(server, WORDS);
  const home = await underSubPath(server);
  const page = await stranger(`${home}Join`);
  await page.getByLabel('PIN').fill((await hostView(host)).pin);
  const nickname = await nicknameOn(page);
  assert.equal(page.url(), `${home}r/Class-3`);
  // As a chat may pass it on.
  await page.goto(`${home}r/Class-3.`);
  assert.equal(await nicknameOn(page), nickname);
  await until(() => page.locator('.avatar img').evaluate(({ naturalWidth }) => naturalWidth));
  assert.deepEqual(
    page.requested.filter((url) => !url.startsWith(home)),
    [],
  );
});
