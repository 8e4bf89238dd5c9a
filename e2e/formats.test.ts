import { zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import initSqlJs from 'sql.js';
import { ankiParts } from '../src/import/anki/anki.harness.js';
import { ANIMALS, file, goTo, openApp, rowsOf } from './author.js';
import { sees, tapButton, viewOf } from './player.js';
import { INSTALL_TIMEOUT, installed, INSTALLING, phone, serve, visit } from './site.js';

const TYPE = {
  fields: ['German', 'English', 'Plural'],
  question: '{{German}}',
  answer: '{{English}}',
};
const NOTES = [
  ['Hund', 'dog', 'Hunde', 'Animals::Pets'],
  ['Katze', 'cat', 'Katzen', 'Animals::Pets'],
  ['Kuh', 'cow', 'Kühe', 'Animals::Farm'],
].map((row) => ({ type: TYPE, fields: row.slice(0, 3), decks: row.slice(3) }));

async function apkg(content = { notes: NOTES }) {
  const { Database } = await initSqlJs();
  return Buffer.from(zipSync(ankiParts(new Database(), content), { level: 0 }));
}

const pick = (page, ...files) => page.getByLabel('Files').setInputFiles(files);

/** A game with this file at `src`, on a page whose script comes from another origin. */
async function embedded(name, content, allowed = '') {
  const [site, files] = [await serve(), await serve('dist/embed')];
  site.pages[`/${name}`] = content;
  site.pages['/'] = `<!doctype html><link rel="icon" href="data:,">
    <meta http-equiv="Content-Security-Policy"
      content="default-src 'self'; script-src ${files.url} ${allowed}; img-src data:">
    <script type="module" src="${files.url}memory-game.js"></script><memory-game src="${name}"></memory-game>`;
  const context = await phone();
  const logged = [];
  context.on('console', (message) => logged.push(message.text()));
  const code = () =>
    files.requests
      .map((url) => readFileSync(url.replace('/some/path', 'dist/embed'), 'utf8'))
      .join();
  return { page: await visit(context, site.origin), logged, code };
}

test('an Anki package plays at src, from another origin, where WebAssembly is allowed', async () => {
  const { page, logged, code } = await embedded('a.apkg', await apkg(), `'wasm-unsafe-eval'`);
  assert.equal((await viewOf(page)).cards.length, 6);
  assert.deepEqual(logged, []);
  assert.match(code(), /sqlite3_open/);
  assert.doesNotMatch(code(), /covered-table-cell|gridSpan|Dialogcards|sharedStrings/);
});

test('under a policy without WebAssembly, an Anki package says what to allow', async () => {
  await sees((await embedded('a.apkg', await apkg())).page, 'wasm-unsafe-eval');
});

test('another package loads only its own reader', async () => {
  const cards = [1, 2].map((n) => ({ text: `q${n}`, answer: `a${n}` }));
  const h5p = zipSync({
    'h5p.json': Buffer.from('{ "mainLibrary": "H5P.Flashcards" }'),
    'content/content.json': Buffer.from(JSON.stringify({ cards })),
  });
  const { page, code } = await embedded('a.h5p', Buffer.from(h5p));
  assert.equal((await viewOf(page)).cards.length, 4);
  assert.match(code(), /Dialogcards/);
  assert.doesNotMatch(code(), /sqlite3_open|covered-table-cell|gridSpan|sharedStrings/);
});

test('once everything is kept, the app reads an Anki package offline, by a chosen deck and fields', async () => {
  const site = await serve();
  // The pictures are over a thousand requests, so two of them stand for all.
  const all = JSON.parse(readFileSync('dist/app/optional.json', 'utf8'));
  const pictures = all.filter((path) => path.endsWith('.svg'));
  assert.ok(pictures.length > 1000);
  const some = [...pictures.slice(0, 2), ...all.filter((path) => /anki|\bde\b/.test(path))];
  site.pages['/some/path/optional.json'] = JSON.stringify(some);
  const page = await visit(await phone(INSTALLING), site.url);
  await installed(page);
  assert.deepEqual(
    site.requests.filter((path) => path.includes('/optional/')),
    [],
  );
  await tapButton(page, 'Settings');
  await tapButton(page, 'Keep everything offline');
  await page
    .locator('keep-everything')
    .getByText('ready to work offline')
    .waitFor({ timeout: INSTALL_TIMEOUT });
  site.stop();
  await goTo(page, '#/new');
  await pick(page, file('a.apkg', await apkg()));
  await sees(page, '3 pairs found');
  await page.getByRole('combobox', { name: /^Deck/ }).selectOption({ label: 'Animals::Pets' });
  await sees(page, '2 pairs found');
  await page.locator('summary').click();
  await page.getByRole('combobox', { name: /^Match/ }).selectOption({ label: '3: Plural' });
  assert.equal(await page.getByLabel('Title').inputValue(), 'Pets');
  await tapButton(page, 'Save and edit');
  await sees(page, 'saved');
  assert.deepEqual(await rowsOf(page), ['Hund=Hunde', 'Katze=Katzen']);
});

test('a damaged or cancelled package takes nothing from a typed list', async () => {
  const page = await openApp('#/new');
  await page.locator('textarea').fill(ANIMALS);
  await pick(page, file('a.apkg', (await apkg()).subarray(0, 999)));
  await sees(page, 'is damaged or incomplete');

  const picture = readFileSync('public/icon-192.png');
  const names = Array.from({ length: 600 }, (_, n) => `${n}.png`);
  const notes = names.map((name) => ({ fields: [name[0], `<img src="${name}">`] }));
  const media = Object.fromEntries(names.map((name) => [name, picture]));
  await pick(page, file('b.apkg', await apkg({ notes, media, collection: 'anki21' })));
  await page.locator('progress[value]').waitFor();
  await tapButton(page, 'Cancel');
  await sees(page, '3 pairs found');
  assert.equal(await page.locator('textarea').inputValue(), ANIMALS);
});
