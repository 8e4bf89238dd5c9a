import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sees, tapButton, tapCard, tapLink } from './player.js';
import {
  hostRace,
  hostView,
  matchWords,
  missWords,
  nicknameOn,
  pairsIn,
  raceServer,
  roomAt,
  teach,
  viewWhen,
  WORDS,
} from './racer.js';
import { until } from './room-client.js';
import { hosted, phone, serve, stranger, visit } from './site.js';

const linkTo = ({ home }) => `${home}r/Class-3`;
const namesAt = async (host) => (await hostView(host)).players.map(({ name }) => name);
const chosenOn = (page) => page.locator('memory-card[badge=Chosen]').count();

/** Playwright shows every tab, so this says what the browser would. */
const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, value);

/** Stands between a page and its race. While `held` is a list, the server's messages wait in it. */
async function slowLine(context) {
  const line = { held: undefined, sockets: 0, release: () => {} };
  await context.routeWebSocket(/races/, (page) => {
    const server = page.connectToServer();
    line.sockets++;
    server.onMessage((message) => (line.held ? line.held.push(message) : page.send(message)));
    line.release = () => {
      for (const message of line.held) page.send(message);
      line.held = undefined;
    };
  });
  return line;
}

test('taps show before the server answers and none is lost, and a closed tab’s pairs go to the next', async () => {
  const server = await raceServer();
  const host = await hostRace(server, WORDS, 'pairs="6"');
  const context = await phone();
  const line = await slowLine(context);
  const page = await visit(context, linkTo(server));
  await nicknameOn(page);
  await teach(host, (race) => race.start());
  const view = await viewWhen(page, ({ phase }) => phase === 'playing');
  await page.getByRole('status').filter({ hasText: 'Find the pairs' }).waitFor();

  line.held = [];
  const [[a, b], [c, d], [e]] = pairsIn(view);
  // The third is half of a double tap.
  for (const index of [a, b, b, c, d, e]) await tapCard(page, index);
  await until(async () => (await chosenOn(page)) === 5);
  line.release();
  await viewWhen(page, ({ found, flips }) => found === 2 && flips === 5);

  // A phone that has slept does not trust its socket.
  const { sockets } = line;
  await setHidden(page, true);
  await page.evaluate('((now) => { Date.now = () => now() + 60_000 })(Date.now)');
  await setHidden(page, false);
  await until(() => line.sockets > sockets);
  await viewWhen(page, ({ room, found }) => room.isLive && found === 2);

  await page.close();
  const again = await visit(context, linkTo(server));
  const resumed = await viewWhen(again, ({ pairs }) => pairs);
  assert.deepEqual([resumed.found, resumed.turned], [2, [e]]);
  await tapCard(again, e);
  await viewWhen(again, ({ flips }) => flips === 4);

  // The page's clock stands, so the wait lasts.
  await again.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await missWords(again);
  await sees(again, 'No match. Wait 2 s');
  await tapCard(again, pairsIn(resumed)[3][0]);
  assert.equal(await chosenOn(again), 0);
  assert.equal((await namesAt(host)).length, 1);
});

test('two tabs and two elements are two pupils, and a tab that is out of sight can be taken over', async () => {
  const server = await raceServer();
  const host = await hostRace(server, WORDS);
  const first = await stranger(linkTo(server));
  const one = await nicknameOn(first);
  const second = await visit(first.context(), linkTo(server));
  const other = await nicknameOn(second);
  assert.notEqual(other, one);

  await setHidden(second, true);
  const third = await visit(first.context(), linkTo(server));
  await tapButton(third, other);
  assert.equal(await nicknameOn(third), other);
  await sees(second, 'open in another tab');

  const game = (player) => `<memory-game room="${roomAt(server)}" ${player}></memory-game>`;
  const embeds = await hosted(
    `<script type="module" src="${server.home}embed/memory-game.js"></script>${game('')}${game('')}${game('player="<b>Ada"')}`,
  );
  const nicknames = async () => {
    await until(async () => (await embeds.locator('.nickname').count()) === 3);
    return embeds.locator('.nickname').allInnerTexts();
  };
  const before = await nicknames();
  await embeds.reload();
  assert.deepEqual(await nicknames(), before);
  assert.equal(before[2], '<b>Ada');
  await embeds.evaluate(() => (document.querySelector('memory-game').player = 'Bo'));
  await sees(embeds, /^Bo$/);
  await until(async () => (await namesAt(host)).length === 5);
});

test('a host and a pupil on one page are each themselves after a reload', async () => {
  const server = await raceServer();
  const tags = ['memory-race', 'memory-game'].map(
    (tag) => `<script type="module" src="${server.home}embed/${tag}.js"></script><${tag}></${tag}>`,
  );
  const page = await hosted(tags.join(''));
  async function enter() {
    await teach(page, (race, room) => void (race.room = room), roomAt(server));
    await until(async () => (await hostView(page)).total);
    await page.locator('memory-game').evaluate((game, room) => (game.room = room), roomAt(server));
    return nicknameOn(page);
  }
  const nickname = await enter();
  await page.reload();
  assert.equal(await enter(), nickname);
  assert.deepEqual(await namesAt(page), [nickname]);
});

test('the page is light, asks for nothing late, and speaks the pupil’s language', async () => {
  const server = await raceServer();
  const host = await hostRace(server, WORDS);
  const page = await stranger(`${server.home}join/`, { locale: 'ar', serviceWorkers: 'allow' });
  const { pin } = await hostView(host);
  const arabic = (digits) => digits.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
  await page.locator('input').fill(arabic(pin));
  const nickname = await nicknameOn(page);
  assert.match(nickname, /^[\p{Script=Arabic}\p{Mark} ]+$/u);
  assert.equal(page.url(), linkTo(server));

  await page.reload();
  assert.equal(await nicknameOn(page), nickname);
  const { named, fetched, dir, workers } = await page.evaluate(async () => ({
    named: [...document.querySelectorAll('script[src], [rel=modulepreload]')].map(
      (tag) => tag.src ?? tag.href,
    ),
    fetched: performance.getEntriesByType('resource').map((one) => [one.name, one.decodedBodySize]),
    dir: document.dir,
    workers: (await navigator.serviceWorker.getRegistrations()).length,
  }));
  assert.deepEqual([dir, workers], ['rtl', 0]);
  const scripts = fetched.map(([name]) => name).filter((name) => name.endsWith('.js'));
  assert.deepEqual(scripts.sort(), named.sort());
  assert.ok(fetched.reduce((sum, [, size]) => sum + size, 0) < 300_000);
  await page.goBack();
  await page.locator('pin-form').waitFor();
});

test('a wrong PIN, a locked door and a dismissal each say so, and have a way on', async () => {
  const server = await raceServer();
  const host = await hostRace(server, WORDS, 'names teams="2"');
  const { pin } = await hostView(host);
  await teach(host, (race) => race.lock());
  await until(async () => (await hostView(host)).locked);
  const page = await stranger(`${server.home}join`);
  await page.getByLabel('PIN').fill(pin === '111111' ? '222222' : '111111');
  await sees(page, 'No race has this PIN');
  await page.keyboard.type(pin);
  await sees(page, 'This race is locked');
  await teach(host, (race) => race.lock(false));

  await page.getByLabel('Your name').fill('  <i>Ada  ');
  await page.keyboard.press('Enter');
  await sees(page, /^<i>Ada$/);
  await sees(page, 'Red team');
  await until(async () => (await namesAt(host)).length);
  await teach(host, (race) => race.dismiss(0));
  await tapButton(page, 'Join as a new player');
  await page.getByLabel('Your name').waitFor();
});

test('a pair’s note shows and moves no card, and a round that is ended is not out of time', async () => {
  const server = await raceServer();
  const cards = WORDS.cards.map((card) => ({ ...card, note: `About ${card.face}` }));
  const host = await hostRace(server, { cards }, 'pairs="2"');
  await teach(host, (race) => race.start());
  const page = await stranger(linkTo(server));
  const boardBox = () => page.locator('memory-board').boundingBox();
  await viewWhen(page, ({ phase }) => phase === 'playing');
  const box = await boardBox();

  await matchWords(page, 1);
  const note = await page.locator('[part=note]').innerText();
  assert.match(note, /^About \p{L}+$/u);
  assert.deepEqual(await boardBox(), box);
  await matchWords(page, 2);
  await viewWhen(page, ({ cards }) => cards.every(({ state }) => state === 'up'));
  assert.notEqual(await page.locator('[part=note]').innerText(), note);

  await teach(host, (race) => race.end());
  await page.locator('[part=game] > [role=status]', { hasText: 'The race is over' }).waitFor();
});

test('Join in an app with no race server says where to go', async () => {
  const page = await stranger((await serve()).url);
  await tapLink(page, 'Join');
  await page.getByLabel('PIN').fill('123456');
  await sees(page, 'No race can be reached from here');
});
