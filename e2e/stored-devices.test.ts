import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deckOf, goTo } from './author.js';
import { storeCaches, storeVersion3 } from './examples/storage.js';
import { fieldValue, play, puzzleOf, records, sees, tapButton, tapLink, viewOf } from './player.js';
import { finish } from './pupil.js';
import { hostView, matchWords, raceServer, viewWhen } from './racer.js';
import { serverFor, until } from './room-client.js';
import { goBackTo } from './room-storage.js';
import { installed, INSTALLING, phone, scratchFolder, serve, visit } from './site.js';
import { homeOf } from './teacher.js';

const FOLDER = 'e2e/stored/0.4';

/** An example, as if it had been written at this address. Sockets have the same one, but for its scheme. */
function exampleAt(home, name) {
  const text = readFileSync(`${FOLDER}/${name}`, 'utf8');
  const [from, to] = [JSON.parse(text).home, home].map((url) => url.slice('http'.length, -1));
  return JSON.parse(text.replaceAll(from, to));
}

/** A tab with this in its storage, on the day of the example. */
async function deviceWith(storage, { home, date }, settings) {
  const context = await phone(settings);
  await context.clock.setFixedTime(date);
  const page = await visit(context, `${home}icon-192.png`);
  await page.evaluate(storeVersion3, storage);
  return page;
}

async function appWith(name) {
  const example = exampleAt((await serve()).url, name);
  return { example, page: await deviceWith(example, example) };
}

/** The devices' example, with their server running again. */
async function seats(t) {
  const { date } = JSON.parse(readFileSync(`${FOLDER}/seats.json`, 'utf8'));
  goBackTo(t, new Date(date).toISOString());
  const at = scratchFolder();
  cpSync(`${FOLDER}/seats-server`, at, { recursive: true });
  return exampleAt(homeOf(await serverFor(t, { at })), 'seats.json');
}

async function widthsOf(page, count) {
  const pictures = page.locator('memory-card img');
  await pictures.nth(count - 1).waitFor({ state: 'attached' });
  return pictures.evaluateAll((all) =>
    Promise.all(all.map((one) => one.decode().then(() => one.naturalWidth))),
  );
}

test('the host and the guest of a room of release 0.4 find the way back to their seats', async (t) => {
  const example = await seats(t);
  for (const [seat, storage] of [example.room.host, example.room.guest].entries()) {
    const page = await deviceWith({ ...storage, session: {} }, example);
    await page.goto(example.home);
    await tapButton(page, 'Back to your room: Memory');
    const view = await viewWhen(page, ({ room }) => room?.isLive);
    assert.deepEqual(
      [view.seat, view.flips, view.room.players.map(({ name }) => name)],
      [seat, 1, ['Gus', 'Ada']],
    );
  }
});

for (const [tab, how] of Object.entries({ openTab: 'after a reload', closedTab: 'in a new tab' })) {
  test(`a racer of release 0.4 has their seat and their pairs ${how}`, async (t) => {
    const example = await seats(t);
    const page = await deviceWith(example.race[tab], example);
    await page.goto(example.race.link);
    assert.equal((await viewWhen(page, ({ pairs }) => pairs)).found, 2);
    assert.equal((await matchWords(page, 3)).found, 3);
  });
}

test('a teacher of release 0.4 finds the way back to their race', async (t) => {
  const example = await seats(t);
  const page = await deviceWith(example.race.teacher, example);
  await page.goto(example.home);
  await tapLink(page, 'Back to your room: Live race');
  const { name, found } = await until(async () => (await hostView(page))?.players[0]);
  assert.deepEqual([name, found], [example.race.nickname, 2]);
});

for (const [where, install] of Object.entries({
  'its short link': async (page, { home }) => {
    await page.evaluate((url) => navigator.serviceWorker.register(url), `${home}d/worker.js`);
    await until(() =>
      page.evaluate(async () => {
        const [{ active }] = await navigator.serviceWorker.getRegistrations();
        return active?.state === 'activated';
      }),
    );
  },
  'the app': (page, { home }) => page.goto(home).then(() => installed(page)),
})) {
  test(`homework that release 0.4 kept goes on in ${where} with no server, with its picture`, async () => {
    const server = await raceServer();
    const example = exampleAt(server.home, 'homework-cache.json');
    const page = await deviceWith(example, example, INSTALLING);
    await page.evaluate(storeCaches, example.caches);
    await install(page, example);
    await server.stop();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.goto(example.link);
    assert.equal((await viewOf(page)).found, 2);
    assert.deepEqual(await widthsOf(page, 1), [192]);
    await finish(page);
    await sees(page, 'Not handed in yet');
  });
}

test('the pictures and the photo that release 0.4 stored as bytes show', async () => {
  const { page, example } = await appWith('media-as-bytes.json');
  await page.goto(example.game);
  await play(page);
  assert.deepEqual((await widthsOf(page, 4)).sort(), [192, 192, 512, 512]);
  await goTo(page, '#/puzzle/scenes');
  const { picture, tiles } = await puzzleOf(page);
  assert.deepEqual({ picture, tiles }, example.puzzle);
});

test('a round of practice that release 0.4 counted is not counted again', async () => {
  const { page, example } = await appWith('practice.json');
  await page.goto(example.game);
  assert.equal((await viewOf(page)).found, 1);
  await play(page);
  await sees(page, 'You know');
  assert.deepEqual(await records(page, 'practice'), [example.stores.practice[0][1]]);
});

test('a list that release 0.4 had not saved yet keeps its title and its pictures', async () => {
  const { page, example } = await appWith('pending-list.json');
  await page.goto(`${example.home}#/new`);
  assert.equal(await fieldValue(page, 'Title'), 'Unsaved');
  await tapButton(page, 'Save and play');
  await viewOf(page);
  const { cards } = await deckOf(page);
  assert.deepEqual([cards.length, cards[0].match.image], [3, 'emoji:🐕']);
});
