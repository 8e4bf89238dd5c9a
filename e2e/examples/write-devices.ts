// Uses the built product on several devices, and writes what each keeps so that its user can come back.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { backUp } from '../../src/server/stores/sqlite/folder.js';
import { file, goTo, icon, makeDeck, openApp, paste, refuseBlobs } from '../author.js';
import { publish } from '../homework-client.js';
import {
  enterAs,
  fieldValue,
  fragmentOf,
  play,
  puzzleOf,
  records,
  saved,
  sees,
  swap,
  tapButton,
  tapCard,
  viewOf,
} from '../player.js';
import { FARM, giveName } from '../pupil.js';
import { matchWords, nicknameOn, viewWhen, WORDS } from '../racer.js';
import { serverFor, until } from '../room-client.js';
import { installed, INSTALLING, stranger, visit } from '../site.js';
import { homeOf } from '../teacher.js';
import { examplesFolder } from './folder.js';
import { readCaches, readStorage } from './storage.js';

const FOLDER = examplesFolder();

function save(name, home, example) {
  writeFileSync(`${FOLDER}/${name}`, `${JSON.stringify({ home, date: Date.now(), ...example })}\n`);
}

const appOf = (page) => new URL('.', page.url()).href;

/** Gus has opened a room for Ada, and the first card is turned. */
async function room(home) {
  const host = await stranger(`${home}#/online/fruit?pairs=2`);
  await enterAs(host, 'Gus', 'Open a room');
  const guest = await stranger(await fieldValue(host, 'Link'));
  await enterAs(guest, 'Ada', 'Join');
  await tapButton(host, 'Start');
  await tapCard([host, guest][(await viewOf(host)).turn], 0);
  for (const page of [host, guest]) await viewWhen(page, ({ flips }) => flips === 1);
  return { host: await host.evaluate(readStorage), guest: await guest.evaluate(readStorage) };
}

/** One pupil has found two pairs. Their device is read while its tab is open, and after it has closed. */
async function race(home) {
  const teacher = await stranger(home);
  await makeDeck(teacher, [file('deck.json', JSON.stringify(WORDS))], { then: 'edit' });
  await goTo(teacher, fragmentOf(teacher).replace('edit', 'host'));
  await tapButton(teacher, 'Open the race');
  const address = await teacher.locator('memory-race').evaluate(({ room }) => room);
  const link = `${home}r/${address.split('/').at(-1)}`;
  const pupil = await stranger(link);
  const nickname = await nicknameOn(pupil);
  await tapButton(teacher, 'Start');
  await viewWhen(pupil, ({ phase }) => phase === 'playing');
  await matchWords(pupil, 2);

  // A race's page makes no database, which the app must do before it can be read.
  const other = await visit(pupil.context(), home);
  await other.locator('deck-cover').first().waitFor();
  const openTab = await pupil.evaluate(readStorage);
  await pupil.goto('about:blank');
  await until(() => other.evaluate(() => Object.values(localStorage).join().includes('"closed"')));
  const closedTab = await other.evaluate(readStorage);
  return { link, nickname, openTab, closedTab, teacher: await teacher.evaluate(readStorage) };
}

test('seats in a room and a race, with their server', async (t) => {
  const server = await serverFor(t);
  const home = homeOf(server);
  save('seats.json', home, { room: await room(home), race: await race(home) });
  rmSync(`${FOLDER}/seats-server`, { recursive: true, force: true });
  backUp(server.data, `${FOLDER}/seats-server`);
});

test('homework that is kept for use without a network', async (t) => {
  const server = await serverFor(t);
  const deck = {
    ...FARM,
    cards: [...FARM.cards, { face: 'Bild', match: { image: 'a', alt: 'a' } }],
  };
  const { code } = await publish(server, {
    deck,
    media: { a: readFileSync('public/icon-192.png') },
  });
  const link = `${homeOf(server)}d/${code}`;
  const page = await stranger(link, INSTALLING);
  await giveName(page, 'Ada');
  await installed(page);
  await play(page, 2);
  await saved(page);
  const caches = await until(async () => {
    const all = await page.evaluate(readCaches);
    const kept = Object.values(all).flatMap((responses) => responses.map(({ url }) => url));
    const used = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const needed = [link, ...used.filter((url) => /\/(embed|media)\//.test(url))];
    return needed.every((url) => kept.includes(url)) && all;
  });
  save('homework-cache.json', homeOf(server), {
    link,
    caches,
    ...(await page.evaluate(readStorage)),
  });
});

test('pictures in a browser that stores no blob', async () => {
  const page = await openApp();
  await page.evaluate(refuseBlobs);
  await makeDeck(page, [icon('fox.png'), icon('owl.png', 'icon-512')], { title: 'Tiere' });
  const game = page.url();
  await goTo(page, '#/puzzle/scenes');
  await page.getByLabel('Your photo').setInputFiles(icon('me.png'));
  await page.locator('puzzle-gallery').waitFor({ state: 'detached' });
  await swap(page, 0, 1);
  const { picture, tiles } = await puzzleOf(page);
  await until(async () => (await records(page, 'games')).some(({ underWay }) => underWay));
  const puzzle = { picture, tiles };
  save('media-as-bytes.json', appOf(page), { game, puzzle, ...(await page.evaluate(readStorage)) });
});

test('a round of practice that one of two tabs has finished', async () => {
  const page = await openApp('#/memory/sums?pairs=3&practice=1');
  await play(page, 1);
  await saved(page);
  const other = await visit(page.context(), page.url());
  await viewOf(other);
  await play(page);
  await sees(page, 'You know');
  save('practice.json', appOf(page), { game: other.url(), ...(await other.evaluate(readStorage)) });
});

test('a list that is not yet a deck', async () => {
  const page = await openApp('#/new');
  await sees(page, 'Paste or type');
  await paste(page, 'Hund - dog\nBanane - banana\nApfel - apple');
  await page.getByLabel('Title').fill('Unsaved');
  await tapButton(page, 'Add pictures');
  await tapButton(page, 'Use 3 pictures');
  await page.locator('import-preview img').first().waitFor();
  save('pending-list.json', appOf(page), await page.evaluate(readStorage));
});
