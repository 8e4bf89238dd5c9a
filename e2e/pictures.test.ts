import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchFlipdeck } from '../scripts/processes.js';
import { deckOf, download, file, goTo, makeDeck, openApp, unpack } from './author.js';
import { keptFiles, sourcesIn } from './pictures.js';
import { play, puzzleOf, sees, solve, tapButton, viewOf } from './player.js';
import { until } from './room-client.js';
import {
  afterTest,
  hosted,
  installed,
  INSTALLING,
  phone,
  scratchFolder,
  serve,
  stranger,
  visit,
} from './site.js';

// None of these comes with the install, and the library lacks the flag.
const DECK = {
  title: 'Things',
  back: 'emoji:🪁',
  theme: { logo: 'emoji:🏆' },
  cards: [
    { face: { image: 'emoji:🎻', alt: 'violin' }, match: { text: 'Geige' } },
    { face: { image: 'emoji:🕯️', alt: 'candle' }, match: { text: 'Kerze' } },
    { face: { image: 'emoji:🇫🇷', alt: 'France' }, match: { text: 'Frankreich' } },
  ],
};
const SHOWN = ['1f3bb', '1f3c6', '1f56f', '1fa81', 'data🇫🇷'];

async function makeThings(page) {
  await makeDeck(page, [file('things.json', JSON.stringify(DECK))]);
  return /#\/\w+\/([^?]+)/.exec(await until(() => !page.url().includes('#/new') && page.url()))[1];
}

/** Wins the game, and gives where its pictures came from. */
async function playThings(page) {
  await play(page);
  const { back, theme, cards } = await deckOf(page);
  assert.deepEqual([back, theme, cards], [DECK.back, DECK.theme, DECK.cards]);
  return sourcesIn(page.locator('memory-game'));
}

test('a deck of library pictures goes by link and snippet, and in files that play offline', async () => {
  const page = await openApp();
  const id = await makeThings(page);
  await goTo(page, `#/share/${id}`);
  await page.getByRole('img', { name: 'QR code' }).first().waitFor();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  assert.ok(link.length < 400, link);
  assert.deepEqual(await playThings(await stranger(link)), SHOWN);
  const [html, deckFile, csv] = [
    await download(page, 'HTML'),
    await download(page, 'Deck file'),
    await download(page, 'CSV'),
  ];
  await tapButton(page, 'On my website');
  const snippet = await page.getByRole('textbox', { name: 'Snippet' }).inputValue();
  assert.deepEqual(await playThings(await hosted(snippet)), SHOWN);

  await tapButton(page, 'Homework');
  const scorm = unpack(await download(page, 'SCORM'));
  for (const path of [html, join(scorm, 'index.html')]) {
    const offline = await stranger(pathToFileURL(path).href, { offline: true });
    assert.deepEqual(await playThings(offline), ['data', 'data🇫🇷']);
  }
  assert.match(readFileSync(html, 'utf8'), /Copyright \(c\) Microsoft/);

  for (const path of [html, deckFile, csv]) {
    await makeDeck(page, [path]);
    await goTo(page, `#/memory/${/#\/\w+\/([^?]+)/.exec(page.url())[1]}`);
    assert.deepEqual(await playThings(page), SHOWN, path);
  }

  await goTo(page, `#/print/${id}`);
  await sees(page, 'Card size');
  assert.ok((await sourcesIn(page.locator('print-screen'))).includes('1f3bb'));
  await goTo(page, `#/edit/${id}`);
  assert.deepEqual(await sourcesIn(page.locator('pair-list')), ['1f3bb', '1f56f', 'data🇫🇷']);
});

test('a list may name pictures of the library', async () => {
  const page = await openApp();
  await makeDeck(page, [file('words.csv', 'Geige,emoji:🎻\nKerze,emoji:🕯️\nFuchs,emoji:🦊')]);
  await goTo(page, `#/memory/${/#\/\w+\/([^?]+)/.exec(page.url())[1]}?pairs=3&face-up=1`);
  assert.deepEqual(await sourcesIn(page.locator('memory-board')), ['1f3bb', '1f56f', '1f98a']);
});

test('embeds on another origin load them under the documented policy', async () => {
  const [site, files] = [await serve(), await serve('dist/embed')];
  const table = `data:application/json,${encodeURIComponent(JSON.stringify(DECK))}`;
  site.pages['/'] = `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src ${files.url};
      img-src ${files.url} data:; connect-src data:">
    ${['memory-game', 'picture-puzzle', 'card-table'].map((tag) => `<script type="module" src="${files.url}${tag}.js"></script>`).join('')}
    <memory-game face-up><img src="emoji:🎻" alt="violin"><img data-src="emoji:👍🏿" alt="yes"></memory-game>
    <picture-puzzle src="emoji:🦊" rows="2" cols="2"></picture-puzzle>
    <card-table src="${table}"></card-table>`;
  const page = await stranger(site.origin);
  assert.deepEqual(await sourcesIn(page.locator('memory-board')), ['1f3bb', 'data👍🏿']);
  assert.equal((await puzzleOf(page)).picture.image, 'emoji:🦊');
  await solve(page);
  assert.ok((await sourcesIn(page.locator('card-table'))).includes('1fa81'));
  assert.ok(files.requests.some((path) => path.endsWith('/emoji/1f98a.svg')));
  assert.ok(new Set(files.requests.filter((path) => path.includes('/emoji/'))).size < 10);
});

test('a picture that cannot be fetched shows as the plain emoji', async () => {
  const context = await phone();
  await context.route('**/emoji/*', (route) => route.abort());
  const page = await visit(context, `${(await serve()).url}#/memory/fruit?pairs=2&layout=0-1-2-3`);
  await play(page);
  assert.deepEqual(await sourcesIn(page.locator('memory-board')), ['data🍌', 'data🍎']);
});

test('a room carries the addresses, and no files', async () => {
  const server = await launchFlipdeck(['--data', scratchFolder()]);
  afterTest(() => server.stop());
  const host = await stranger(`http://127.0.0.1:${server.port}/`);
  await goTo(host, `#/online/${await makeThings(host)}?pairs=3&face-up=1`);
  await host.getByLabel('Your name').fill('Red');
  await tapButton(host, 'Open a room');
  const guest = await stranger(await host.getByLabel('Link', { exact: true }).inputValue());
  await guest.getByLabel('Your name').fill('Blue');
  await tapButton(guest, 'Join');
  await sees(guest, 'Waiting for Red to start');
  await tapButton(host, 'Start');
  await viewOf(guest);
  assert.deepEqual(await sourcesIn(guest.locator('memory-game')), SHOWN);
  assert.deepEqual(
    guest.requested.filter((url) => url.includes('/media/')),
    [],
  );
});

test("a saved deck's pictures are kept for offline play, also after a restore", async () => {
  const site = await serve();
  const page = await visit(await phone(), site.url);
  const id = await makeThings(page);
  await goTo(page, '#/library');
  const backup = await download(page, 'Back up now');

  site.requests.length = 0;
  const context = await phone(INSTALLING);
  const restored = await visit(context, `${site.url}#/library`);
  await installed(restored);
  assert.ok(new Set(site.requests.filter((path) => path.includes('/emoji/'))).size < 150);
  await restored.locator('input[type=file]').setInputFiles(backup);
  await until(async () => (await keptFiles(restored)).length === 4);

  // No board holds all of these.
  const clocks = Array.from({ length: 24 }, (_, hour) => String.fromCodePoint(0x1f550 + hour));
  const list = clocks.map((clock, hour) => `hour ${hour},emoji:${clock}`).join('\n');
  await makeDeck(restored, [file('clocks.csv', list)]);
  await until(async () => (await keptFiles(restored)).length === 4 + clocks.length);
  site.stop();
  assert.deepEqual(await playThings(await visit(context, `${site.url}#/memory/${id}`)), SHOWN);
});

test('what was used, even before the install, is there offline after an update', async () => {
  const site = await serve();
  const context = await phone(INSTALLING);
  const link = '#/memory/words.music.en.fi.pictures?pairs=2';
  const page = await visit(context, site.url + link);
  const { cards } = await viewOf(page).then(() => deckOf(page));
  await goTo(page, '#/');
  await installed(page);
  await until(async () => (await keptFiles(page)).length === cards.length + 2);

  const names = 'words/names/fi.json';
  const folder = scratchFolder();
  cpSync('dist/app', folder, { recursive: true });
  const edit = (path, from, to) =>
    writeFileSync(join(folder, path), readFileSync(join(folder, path), 'utf8').replace(from, to));
  edit(names, 'kitara', 'uusi kitara');
  edit('sw.js', new RegExp(`\\w+(?=","url":"${names}")`), 'next');
  site.folder = folder;
  site.requests.length = 0;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.getByRole('button', { name: 'Update' }).waitFor();
  assert.deepEqual(
    site.requests.filter((path) => /words|emoji/.test(path)),
    [`/some/path/${names}`],
  );
  site.stop();
  await Promise.all([page.waitForEvent('load'), tapButton(page, 'Update')]);

  await goTo(page, link.replace('pairs=2', `pairs=${cards.length}&face-up=1`));
  await sees(page, 'uusi kitara');
  const shown = await sourcesIn(page.locator('memory-board'));
  assert.equal(shown.filter((name) => !name.startsWith('data')).length, cards.length);
  assert.equal((await keptFiles(page)).length, cards.length + 2);
});
