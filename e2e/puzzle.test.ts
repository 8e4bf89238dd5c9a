import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { download, goTo, icon, makeDeck, openApp } from './author.js';
import { playAs } from './deck-page.js';
import { puzzleOf, saved, sees, solve, swap, tapButton, tapLink } from './player.js';
import {
  hosted,
  installed,
  INSTALLING,
  phone,
  scratchFolder,
  serve,
  stranger,
  visit,
} from './site.js';

test('the one file plays a picture from another origin, under a strict policy', async () => {
  const folder = scratchFolder();
  copyFileSync('dist/embed/picture-puzzle.js', join(folder, 'picture-puzzle.js'));
  const [files, pictures, site] = [await serve(folder), await serve('public'), await serve()];
  site.pages['/'] = `<!doctype html><meta name="viewport" content="width=device-width">
    <meta http-equiv="Content-Security-Policy" content="default-src ${files.url}; img-src ${pictures.url} data:">
    <link rel="icon" href="data:,"><script type="module" src="${files.url}picture-puzzle.js"></script>
    <picture-puzzle rows="2" src="${pictures.url}icon-512.png"></picture-puzzle><picture-puzzle></picture-puzzle>`;
  const context = await phone();
  const logged = [];
  context.on('console', (message) => logged.push(message.text()));
  const page = await visit(context, site.origin);
  await page.locator('puzzle-tile').nth(12).waitFor();
  assert.deepEqual([files.requests.length, pictures.requests.length, logged], [1, 1, []]);
  assert.equal((await solve(page)).outcome.score, 100);
});

test('the app’s first puzzle puts the focus in its gallery', async () => {
  const page = await openApp('#/puzzle/scenes');
  await page.locator('puzzle-gallery dialog:focus').waitFor();
});

test('once a puzzle is begun, a hint needs no network', async () => {
  const page =
    await hosted(`<script type="module" src="/some/path/embed/picture-puzzle.js"></script>
    <picture-puzzle></picture-puzzle>`);
  await puzzleOf(page);
  await swap(page, 0, 1);
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);
  await tapButton(page, 'Hint');
  await page.locator('puzzle-tile[hinted]').first().waitFor();
});

test('a picture that is cut short is refused, and one with blank corners plays', async () => {
  const folder = scratchFolder();
  const [site, other] = [await serve(folder), await serve(folder)];
  const app = await serve();
  const page = await visit(await phone(), app.url);
  const jpeg = await page.screenshot({ type: 'jpeg' });
  const png = readFileSync('public/icon-512.png');
  const files = {
    'cut.jpg': jpeg.subarray(0, jpeg.length / 2),
    'cut.png': png.subarray(0, png.length / 2),
    'whole.jpg': jpeg,
    'whole.png': png,
    'sizeless.svg': '<svg xmlns="http://www.w3.org/2000/svg"><circle r="50"/></svg>',
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  site.pages['/'] = `<script type="module" src="${app.url}embed/picture-puzzle.js"></script>`;
  await page.goto(site.origin);
  const answerTo = (src) =>
    new Promise((resolve) => {
      const puzzle = Object.assign(document.createElement('picture-puzzle'), { src });
      puzzle.addEventListener('puzzle-start', () => resolve('plays'));
      puzzle.addEventListener('puzzle-error', ({ detail }) => resolve(detail.message));
      document.body.replaceChildren(puzzle);
    });
  for (const src of [site, other].flatMap(({ url }) =>
    Object.keys(files).map((name) => url + name),
  ))
    assert.match(
      await page.evaluate(answerTo, src),
      /cut/.test(src) ? /is damaged/ : /^plays$/,
      src,
    );
});

test('offline, a puzzle is chosen, resumed, solved and played at the next level', async () => {
  const site = await serve();
  const page = await visit(await phone(INSTALLING), site.url);
  await installed(page);
  site.stop();
  await tapLink(page, 'Picture puzzle');
  await tapButton(page, 'Garden');
  await swap(page, 0, 1);
  const { tiles } = await puzzleOf(page);
  await saved(page);
  await page.goBack();
  await page.reload();
  await sees(page, /\d of 9 tiles in place/);
  await tapLink(page, 'Continue');
  assert.deepEqual((await puzzleOf(page)).tiles, tiles);
  const { outcome } = await solve(page);
  await sees(page, `Best ${outcome.score}`);

  await tapLink(page, 'Next level');
  await page.locator('puzzle-tile').nth(15).waitFor();
  await tapButton(page, '4×4 · Swap');
  await playAs(page, 'Slide', '2×2');
  await page.locator('puzzle-tile[gap]').waitFor();
  assert.equal((await puzzleOf(page)).picture.image, 'scene:garden');
  await tapButton(page, 'Hint');
  await page.locator('puzzle-tile[hinted]').first().waitFor();
  await goTo(page, '#/results');
  await sees(page, '3×3 · Swap · 1 game');
});

test('a single photo is a puzzle, whose snippet and HTML file play for a stranger', async () => {
  const page = await openApp();
  await makeDeck(page, [icon('holiday.png', 'icon-512')], { then: 'edit' });
  await tapButton(page, 'Play');
  await puzzleOf(page);
  await tapLink(page, 'Hand out');
  await page.getByText('Settings').tap();
  for (const side of ['Rows', 'Columns']) await page.getByLabel(side).selectOption('2');
  const html = await download(page, 'One HTML file');
  await tapButton(page, 'On my website');
  await page.locator('site-section puzzle-tile').nth(3).waitFor();
  assert.equal(await page.locator('site-section puzzle-tile').count(), 4);
  const snippet = await page.getByLabel('Snippet', { exact: true }).inputValue();

  const byFile = await stranger(pathToFileURL(html).href, { offline: true });
  for (const other of [byFile, await hosted(snippet)]) {
    await other.bringToFront();
    const { tiles, picture } = await solve(other);
    assert.deepEqual([tiles, picture.alt], [[0, 1, 2, 3], 'holiday']);
    await tapButton(other, 'See the picture');
    await tapButton(other, 'Choose a picture');
    await tapButton(other, 'Space');
    await other.locator('puzzle-gallery').waitFor({ state: 'detached' });
    assert.equal((await puzzleOf(other)).picture.image, 'scene:space');
  }
});

test("a built-in picture is handed out, and a player's photo comes back from a backup", async () => {
  const page = await openApp('#/puzzle/scenes');
  await tapButton(page, 'Reef');
  await page.locator('a[href$=reef]').tap();
  const html = await download(page, 'One HTML file');
  const byFile = await stranger(pathToFileURL(html).href, { offline: true });
  assert.equal((await puzzleOf(byFile)).picture.image, 'scene:reef');

  await page.bringToFront();
  await goTo(page, '#/puzzle/scenes');
  await page.getByLabel('Your photo').setInputFiles(icon('me.png'));
  await page.locator('puzzle-gallery').waitFor({ state: 'detached' });
  await swap(page, 0, 1);
  const { picture, tiles } = await puzzleOf(page);
  await goTo(page, '#/library');
  const backup = await download(page, 'Back up now');

  const other = await openApp('#/library');
  await other.getByLabel('Restore').setInputFiles(backup);
  await other.locator('backup-panel .report:not(:empty)').waitFor();
  await goTo(other, '#/puzzle/scenes');
  const restored = await puzzleOf(other);
  assert.deepEqual([restored.picture, restored.tiles], [picture, tiles]);
  assert.match(picture.image, /^media\//);
});
