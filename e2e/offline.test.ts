import assert from 'node:assert/strict';
import { cpSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseDeck } from '../src/deck/parse.js';
import { packDeck } from '../src/export/link.js';
import { ANIMALS, download, goTo, icon, makeDeck, openApp } from './author.js';
import { challenge } from './deck-page.js';
import { answerGate, openGate, winSticker } from './family.js';
import { play, sees, solve, tapButton, tapCard, tapLink, viewOf } from './player.js';
import { until, WORDS } from './room-client.js';
import {
  INSTALL_TIMEOUT,
  installed,
  INSTALLING,
  phone,
  scratchFolder,
  serve,
  visit,
} from './site.js';

/** The built app with a changed page, and so a changed revision in its service worker. */
function nextRelease() {
  const folder = scratchFolder();
  cpSync('dist/app', folder, { recursive: true });
  const edit = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
  edit('index.html', '<body>', '<body id="next">');
  edit('sw.js', /\w+(?=","url":"index\.html")/, 'next');
  return folder;
}

/** Milliseconds in which an update that has waited takes over, once no tab is busy. */
const TIME_TO_UPDATE = 4_000;

const isNext = (page) => page.evaluate(() => document.body.id === 'next');

test('Chromium finds the app installable', async () => {
  const context = await phone(INSTALLING, scratchFolder());
  const site = await serve();
  const page = await visit(context, site.url);
  await installed(page);
  const devTools = await context.newCDPSession(page);
  assert.deepEqual(await devTools.send('Page.getInstallabilityErrors'), {
    installabilityErrors: [],
  });
  const { manifest, data } = await devTools.send('Page.getAppManifest');
  assert.deepEqual([manifest.startUrl, manifest.scope], [site.url, site.url]);
  assert.ok(JSON.parse(data).icons.some(({ purpose }) => purpose === 'maskable'));
});

test('after one visit, all of it works with the server stopped', async () => {
  const site = await serve();
  const context = await phone({ ...INSTALLING, locale: 'zh-CN' });
  await installed(await visit(context, site.url));
  site.stop();

  const failed = [];
  context.on('requestfailed', (request) => failed.push(request.url()));
  const page = await visit(context, `${site.url}?from=chat`);
  await page.locator('.hero').waitFor();
  // The app asks for this in the background, and leaving the page meanwhile would abort the request.
  await page.waitForFunction(
    (name) => performance.getEntriesByName(name).length,
    `${site.url}standalone/languages/zh.js`,
  );
  await page.goto(`${site.url}#/memory/chinese?pairs=3`);
  await play(page, 1);
  await page.locator('[part=note]').waitFor();
  await play(page);
  await sees(page, '最高');
  const pictures = page.locator('memory-card img');
  assert.deepEqual(
    await pictures.evaluateAll((all) =>
      all.map((one) => one.src.endsWith('.svg') && one.naturalWidth),
    ),
    [256, 256, 256],
  );
  await page.goto(`${site.url}#/memory/sums?pairs=1`);
  await sees(page, '必须是 2 到 100 的整数');
  assert.deepEqual(failed, []);
});

/** What a host that serves the build's brotli copies would have sent for these requests. */
function bytesOf(requests) {
  const sizeOf = (path) => statSync(path, { throwIfNoEntry: false })?.size;
  return requests
    .map((url) => url.replace('/some/path/', 'dist/app/').replace(/\/$/, '/index.html'))
    .reduce((sum, path) => sum + (sizeOf(`${path}.br`) ?? sizeOf(path) ?? 0), 0);
}

test('a link to one game downloads under 300 kB, until its player goes on to the app', async () => {
  const deck = `link.${await packDeck(parseDeck(WORDS))}`;
  const links = {
    [`#/memory/${deck}`]: play,
    [`#/homework/${deck}?for=a`]: (page) => sees(page, 'Your name'),
    '#/memory/animals?pairs=2': play,
    '#/memory/words.farm.en.de.pictures?pairs=2': play,
    '#/puzzle/scenes?rows=2&cols=2&mode=swap': (page) =>
      tapButton(page, 'Close').then(() => solve(page)),
    '#/today': viewOf,
  };
  let page;
  for (const [link, use] of Object.entries(links)) {
    const site = await serve();
    page = await visit(await phone(INSTALLING), site.url + link);
    await use(page);
    assert.ok(!site.requests.some((path) => path.endsWith('/sw.js')), link);
    const bytes = bytesOf(site.requests);
    assert.ok(bytes > 50_000 && bytes < 300_000, `${link}: ${bytes} bytes`);
  }
  await goTo(page, '#/');
  await installed(page);
});

for (const missing of ['sw.js', 'notices.txt']) {
  test(`a first installation that cannot fetch ${missing} resumes, and says once that it is done`, async () => {
    const folder = scratchFolder();
    cpSync('dist/app', folder, { recursive: true });
    renameSync(join(folder, missing), join(folder, 'away'));
    const site = await serve(folder);
    const page = await visit(await phone(INSTALLING), site.url);
    const fetches = (name) => site.requests.filter((one) => one.includes(name)).length;
    const ready = page.getByText('ready to work offline');
    await until(() => fetches(missing));
    await until(() =>
      page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())),
    );
    assert.equal(await ready.count(), 0);

    renameSync(join(folder, 'away'), join(folder, missing));
    await ready.waitFor({ timeout: INSTALL_TIMEOUT });
    assert.equal(fetches('playground.html'), 1);
    site.stop();
    await tapLink(page, 'New deck');
    await sees(page, 'Paste or type');
    await page.goBack();
    await sees(page, 'Your decks');
    assert.equal(await ready.count(), 0);
    await page.reload();
    await makeDeck(page, ANIMALS);
    await tapButton(page, 'Back');
    await sees(page, 'Your decks');
    assert.equal(await ready.count(), 0);
  });
}

const pickFox = (page) => page.getByLabel('Files').setInputFiles(icon('fox.png'));
const win = (page) => play(page).then(() => sees(page, 'Best'));

/** How to get to where only a chunk is missing, to need it, and to see it work after the retry. */
const NEEDS = {
  'a screen': {
    need: (page) => tapLink(page, 'New deck'),
    works: (page) => sees(page, 'Paste or type'),
  },
  'a game': {
    need: (page) => tapLink(page, 'Picture puzzle'),
    works: (page) => sees(page, 'Your photo'),
  },
  'a language': {
    need: (page) => page.locator('footer select').selectOption('de'),
    works: (page) => sees(page, 'Deine Sets'),
  },
  'an importer': {
    arrive: (page) => tapLink(page, 'New deck').then(() => page.getByRole('textbox').fill(ANIMALS)),
    need: pickFox,
    works: (page) => pickFox(page).then(() => sees(page, '4 pairs found')),
  },
  'a backup': {
    arrive: (page) => tapLink(page, 'Library').then(() => sees(page, 'No backup yet')),
    need: (page) => tapButton(page, 'Back up now'),
    works: (page) => download(page, 'Back up now'),
  },
  'a challenge': {
    arrive: (page) => goTo(page, '#/memory/sums?pairs=2').then(() => win(page)),
    need: challenge,
    works: (page) =>
      win(page)
        .then(() => challenge(page))
        .then(() => sees(page, 'Copy link')),
  },
};

for (const [what, { arrive, need, works }] of Object.entries(NEEDS)) {
  test(`${what} that cannot be downloaded says so, and can be tried again`, async () => {
    const page = await openApp();
    await sees(page, 'Your decks');
    await arrive?.(page);
    await page.context().setOffline(true);
    await need(page);
    const message = page.getByText('Part of Flipdeck could not be downloaded');
    await message.waitFor();
    await tapButton(page, 'Try again');
    await sees(page, 'still no connection');
    await page.context().setOffline(false);
    await Promise.all([page.waitForEvent('load'), tapButton(page, 'Try again')]);
    await works(page);
    assert.equal(await message.count(), 0);
  });
}

test('a playground that cannot be downloaded says so', async () => {
  const context = await phone();
  await context.route('**/show-*.js', (route) => route.abort(), { times: 1 });
  const page = await visit(context, `${(await serve()).url}playground.html`);
  await tapLink(page, 'Try again');
  await sees(page, 'memory-start');
});

test('a frame that cannot download its game says so', async () => {
  const context = await phone();
  await context.route('**/picture-puzzle-*.js', (route) => route.abort(), { times: 1 });
  const page = await visit(context, `${(await serve()).url}frame.html#/puzzle/scenes`);
  await sees(page, 'could not be downloaded');
  await tapButton(page, 'Try again');
  await page.locator('puzzle-tile').first().waitFor();
});

test('a cache that was emptied is filled again on the next visit', async () => {
  const site = await serve();
  const context = await phone(INSTALLING);
  const page = await visit(context, site.url);
  await installed(page);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  const renewed = context.waitForEvent('serviceworker');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await renewed;
  await installed(page);
  site.stop();
  await play(await visit(context, `${site.url}#/memory/fruit?pairs=2`));
});

test("an update waits until no tab is playing, and spares other apps' caches", async () => {
  const site = await serve();
  const context = await phone(INSTALLING);
  const home = await visit(context, site.url);
  await installed(home);
  const neighbour = `workbox-precache-v2-${site.url}neighbour/`;
  await home.evaluate((name) => caches.open(name), neighbour);
  const playing = await visit(context, `${site.url}#/memory/fruit?pairs=2`);
  await tapCard(playing, 0);

  site.folder = nextRelease();
  await home.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await tapButton(home, 'Update');
  await sees(home, 'when the game in another tab is over');
  await sleep(1000);
  assert.deepEqual([await isNext(home), await isNext(playing)], [false, false]);
  assert.equal(await playing.getByRole('button', { name: 'Update' }).count(), 0);
  assert.equal((await viewOf(playing)).flips, 1);

  // Nor does it slip in between a game and an edit.
  await goTo(playing, '#/new');
  await sees(playing, 'Paste or type');
  await sleep(TIME_TO_UPDATE);
  assert.deepEqual([await isNext(home), await isNext(playing)], [false, false]);

  await playing.goBack();
  await play(playing);
  await home.locator('#next').waitFor();
  await tapLink(home, 'Results');
  await sees(home, '1 game');
  assert.ok(await home.evaluate((name) => caches.has(name), neighbour));

  // The result stays until its player moves on.
  await tapLink(playing, 'Next level');
  await playing.locator('#next').waitFor({ state: 'attached' });
});

test('an update waits until a grown-up has left Little ones, also past a win', async () => {
  const site = await serve();
  const context = await phone(INSTALLING);
  const home = await visit(context, site.url);
  await installed(home);
  const child = await visit(context, `${site.url}#/little`);
  await viewOf(child);

  site.folder = nextRelease();
  await home.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await tapButton(home, 'Update');
  await winSticker(child);
  await sleep(TIME_TO_UPDATE);
  assert.deepEqual([await isNext(home), await isNext(child)], [false, false]);

  await openGate(child);
  await answerGate(child);
  await tapButton(child, 'Leave Little ones');
  await home.locator('#next').waitFor();
});

test('an update is offered at the end of a game', async () => {
  const site = await serve();
  const page = await visit(await phone(INSTALLING), site.url);
  await installed(page);
  await goTo(page, '#/memory/fruit?pairs=2');
  site.folder = nextRelease();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await play(page);
  await tapButton(page, 'Update');
  await page.locator('#next').waitFor({ state: 'attached' });
});
