import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { GAMES, handOf } from './games.js';
import { puzzleOf, sees, tapButton, tapLink, viewOf } from './player.js';
import { admit, untilRace } from './projector.js';
import { serverFor } from './room-client.js';
import {
  afterTest,
  installed,
  INSTALLING,
  phone,
  scratchFolder,
  serve,
  stranger,
  visit,
} from './site.js';

const codeOn = (page) => page.getByRole('textbox', { name: 'Code' }).inputValue();

const playground = async (tag) => stranger(`${(await serve()).url}playground.html#${tag}`);

async function set(page, name, text) {
  await page.getByLabel(name, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

/** A site with this code in its page, and the folder that the playground asks for. */
async function ownersSite(code) {
  const folder = scratchFolder();
  cpSync('dist/embed', join(folder, 'embed'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), `<!doctype html>${code}`);
  return stranger((await serve(folder)).url);
}

test('options change the game, and the copied code gives that game with the app gone', async () => {
  const site = await serve();
  const page = await stranger(site.url, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await tapLink(page, 'Playground');
  const field = (name) => page.getByLabel(name, { exact: true });
  for (const [name, text] of Object.entries({ pairs: '3', seed: '"><b>', preview: '5' }))
    await set(page, name, text);
  await field('preview').clear();
  await field('face-up').check();
  await page.getByRole('combobox', { name: 'lang' }).selectOption('de');
  await sees(page, 'Paare');
  const { cards } = await viewOf(page);
  assert.equal(cards.filter(({ face }) => face).length, 6);

  await tapButton(page, 'Copy');
  await sees(page, 'Copied');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  assert.doesNotMatch(code, /preview/);
  await sees(page, '“dist/embed” beside your page');
  site.stop();
  const copy = await ownersSite(code);
  await sees(copy, 'Paare');
  assert.deepEqual((await viewOf(copy)).cards, cards);
});

test('a published playground gives code that loads the game from there', async () => {
  const { url } = await serve();
  const published = 'https://games.example/flipdeck/';
  const context = await phone();
  await context.route(`${published}**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(published, url) }),
    }),
  );
  // A request may still be on its way when the test ends.
  afterTest(() => context.unrouteAll({ behavior: 'ignoreErrors' }));
  const page = await visit(context, `${published}playground.html`);
  assert.ok((await codeOn(page)).includes(`src="${published}embed/memory-game.js"`));
  assert.equal(await page.locator('.caution').count(), 0);
});

test('an address that only this machine can reach is pointed out, in every form of the code', async () => {
  const page = await playground('picture-puzzle');
  const address = new URL('icon-192.png', page.url()).href;
  await set(page, 'src', address);
  await tapButton(page, 'React');
  await sees(page, `Your visitors cannot reach “${address}”`);
  await set(page, 'src', 'icon-192.png');
  await sees(page, 'Put the file on your site, as “icon-192.png”');
  assert.equal(await page.locator('.caution').count(), 1);
});

test('a scene from the gallery is in the code', async () => {
  const page = await playground('picture-puzzle');
  await puzzleOf(page);
  assert.match(await codeOn(page), /<picture-puzzle><\//);
  await tapButton(page, 'Choose a picture');
  await tapButton(page, 'Town');
  await sees(page, 'scene:town');
  const copy = await ownersSite(await codeOn(page));
  assert.equal((await puzzleOf(copy)).picture.image, 'scene:town');
});

test('a game keeps its options, its photo and its board while another is tried', async () => {
  const page = await playground('picture-puzzle');
  await set(page, 'rows', '4');
  await tapButton(page, 'Choose a picture');
  await page.getByLabel('Your photo').setInputFiles('public/icon-512.png');
  await sees(page, 'Put the file on your site, as “photo.jpg”');
  const look = async () => {
    const { tiles, picture } = await puzzleOf(page);
    const drawn = await page.locator('puzzle-board').screenshot({ animations: 'disabled' });
    const rows = await page.getByLabel('rows', { exact: true }).inputValue();
    return { tiles, picture, drawn, rows, code: await codeOn(page) };
  };
  const before = await look();
  assert.match(before.code, /<picture-puzzle src="photo.jpg" rows="4">/);

  await tapButton(page, 'card-table');
  await set(page, 'life', '40');
  assert.match(await codeOn(page), /<card-table life="40">/);
  await tapButton(page, 'picture-puzzle');
  assert.deepEqual(await look(), before);
});

test('a race opens on the playground’s own server, and follows its options', async (t) => {
  const server = await serverFor(t);
  const page = await stranger(`http://127.0.0.1:${server.port}/playground.html#memory-race`);
  await admit(page, server, ['Ada']);
  await set(page, 'teams', '2');
  await untilRace(page, ({ teams }) => teams === 2);
  await page.locator('.events li', { hasText: 'race-change' }).first().waitFor();
  assert.match(await codeOn(page), /<memory-race (?=.*teams="2").*room="ws:.*\/races\/\w+"/);
});

test('after a first visit to it, each game plays offline and shows its events', async () => {
  const site = await serve();
  const page = await visit(await phone(INSTALLING), `${site.url}playground.html`);
  await installed(page);
  site.stop();
  await page.reload();
  for (const game of GAMES) {
    await tapButton(page, game.tag);
    await game.begin(await handOf(page, game));
    assert.equal(await page.locator('.events li', { hasText: `${game.events}-` }).count(), 2);
  }
  await page.reload();
  await handOf(page, GAMES.at(-1));
  await page.evaluate((tag) => (location.hash = tag), GAMES[0].tag);
  await handOf(page, GAMES[0]);
});

test('the pictures load when opened, and the copied code finds what the page shows', async () => {
  const page = await playground('memory-game');
  await viewOf(page);
  const isLoaded = () => page.requested.some((url) => url.includes('picture-finder'));
  assert.equal(isLoaded(), false);
  await tapButton(page, 'pictures');
  await page.getByLabel('Words, one on each line').fill('die Banane, -n\n\n"</b>\\\nHund');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
  const first = page.locator('picture-finder li').first();
  await first.getByText('Banane', { exact: true }).waitFor();
  await first.getByText('sure').waitFor();
  await page.locator('picture-finder li img[src$="1f34c.svg"]').evaluate((one) => one.decode());
  await sees(page, 'No picture matches that.');
  assert.equal(isLoaded(), true);

  await tapButton(page, 'memory-game');
  await tapButton(page, 'pictures');
  const shown = await page
    .locator('picture-finder div:has(> h3)')
    .evaluateAll((all) =>
      all.map((one) => [...one.querySelectorAll('bdi')].map(({ textContent }) => textContent)),
    );
  const logAsJson = 'console.log = (...all) => console.info(JSON.stringify(all));';
  const program = ['--input-type=module', '--eval', logAsJson + (await codeOn(page))];
  const lines = execFileSync(process.execPath, program, { encoding: 'utf8' }).trim().split('\n');
  const printed = lines.map((line) => JSON.parse(line));
  assert.deepEqual(
    shown,
    printed.map(([word, found]) => [word, ...found.slice(0, 6).map(({ name }) => name)]),
  );
  assert.equal(shown.length, 3);
});

test('the pictures say when a language cannot be downloaded, and keep the words', async () => {
  const page = await playground('pictures');
  await page.getByText('banana', { exact: true }).waitFor();
  await page.context().setOffline(true);
  await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
  await sees(page, 'there is no connection');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('en');
  await page.getByText('banana', { exact: true }).waitFor();
});
