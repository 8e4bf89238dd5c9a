import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { brotliCompressSync } from 'node:zlib';
import { filesWith } from './embed-files.js';
import { play, sees, tapButton, tapCard, viewOf } from './player.js';
import { phone, scratchFolder, serve, visit } from './site.js';

/** A page on one origin, with the embed on another. */
async function host(markup, folder = 'dist/embed', tags = ['memory-game']) {
  const [site, files] = [await serve(), await serve(folder)];
  const script = tags
    .map((tag) => `<script type="module" src="${files.url}${tag}.js"></script>`)
    .join('');
  site.pages['/'] = `<!doctype html><meta name="viewport" content="width=device-width">
    <link rel="icon" href="data:,">${markup.replaceAll('SCRIPT', script).replaceAll('FILES', files.url)}`;
  const context = await phone();
  const logged = [];
  context.on('console', (message) => logged.push(message.text()));
  return { page: await visit(context, site.origin), files, logged };
}

test('words take one request more, under a strict policy and with a clean console', async () => {
  const { page, files, logged } = await host(`
    <meta http-equiv="Content-Security-Policy" content="default-src FILES; img-src data:">
    SCRIPT<memory-game><dl><dt>Hund<dd>dog<dt>Katze<dd>cat</dl></memory-game>`);
  await tapCard(page, 0);
  assert.equal((await viewOf(page)).flips, 1);
  await page.locator('memory-game').evaluate((game) => game.updateComplete);
  const names = files.requests.map((request) => basename(request));
  assert.deepEqual(names, [
    'memory-game.js',
    ...filesWith('memory-strip').filter((name) => name.startsWith('lazy')),
  ]);
  await play(page);
  await sees(page, 'Score');
  assert.deepEqual(logged, []);
  const back = page.locator('[part=back]').first();
  assert.equal(
    await back.evaluate((one) => getComputedStyle(one).backgroundColor),
    'rgb(10, 89, 247)',
  );
});

test('one request makes a board of words playable', async () => {
  const folder = scratchFolder();
  copyFileSync('dist/embed/memory-game.js', join(folder, 'memory-game.js'));
  const { page } = await host(
    'SCRIPT<memory-game><dl><dt>Hund<dt>Katze</dl></memory-game>',
    folder,
  );
  await tapCard(page, 0);
  await page
    .locator('memory-card')
    .getByText(/Hund|Katze/)
    .waitFor();
  await play(page);
  await sees(page, 'All pairs found');
});

test('the one file plays to the end without its chunks', async () => {
  const folder = scratchFolder();
  copyFileSync('dist/embed/memory-game.js', join(folder, 'memory-game.js'));
  const { page } = await host(
    'SCRIPT<memory-game pairs="2" sound persist="a" lang="zh"></memory-game>',
    folder,
  );
  await play(page);
  assert.match(await page.getByRole('dialog').innerText(), /All pairs found 0:\d\d/);
  await tapButton(page, 'Play again');
  assert.equal((await viewOf(page)).flips, 0);
});

test('properties set before the script loads count, and a second load is harmless', async () => {
  const { page } = await host(`<memory-game></memory-game>
    <script>
      Object.assign(document.querySelector('memory-game'), {
        pairs: 2, deck: { cards: [{ face: 'a' }, { face: 'b' }, { face: 'c' }] },
      });
    </script>
    SCRIPT<script type="module" src="FILESmemory-game.js?again"></script>`);
  const { cards } = await play(page);
  assert.match(cards.map(({ face }) => face.text).join(''), /^[abc]{4}$/);
  await sees(page, 'Score');
});

test('a scroll that starts in a frame scrolls the page, and flips nothing', async () => {
  const { page } =
    await host(`<iframe width="360" height="520" srcdoc='SCRIPT<memory-game></memory-game>'>
    </iframe><div style="height: 2000px"></div>`);
  const game = page.frameLocator('iframe').locator('memory-game');
  await game.locator('memory-card').first().waitFor();
  await game.evaluate((one) => one.updateComplete);
  const { x, y } = await game.locator('memory-card').nth(13).boundingBox();
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function swipe() {
    await page.evaluate(() => scrollTo(0, 0));
    await touch('touchStart', { x: x + 30, y: y + 50 });
    for (let moved = 20; moved <= 200; moved += 20)
      await touch('touchMove', { x: x + 30, y: y + 50 - moved });
    const hasScrolled = await page
      .waitForFunction(() => scrollY > 150, null, { timeout: 5_000 })
      .then(Boolean, () => false);
    await touch('touchEnd');
    return hasScrolled;
  }
  // On a busy machine, a made-up swipe now and then scrolls nothing. No swipe may flip a card.
  assert.ok((await swipe()) || (await swipe()) || (await swipe()));
  assert.equal((await viewOf(page.frameLocator('iframe'))).flips, 0);
});

/** A word that only this part of the code has, and that the minifier keeps. */
const MARKS = {
  'the way in': 'flipdeck-import',
  'typed text': 'markedDecklist',
  encodings: 'compatNames',
  workbooks: 'General',
  archives: 'End of central directory not found',
  pictures: 'Unsupported file type',
};

test('the importers are built once for all games, into files named by their content', () => {
  for (const [part, mark] of Object.entries(MARKS))
    assert.match(filesWith(mark).join(), /^lazy-[\w-]+\.js$/, part);
});

test('every game knows a fault that the shared importers find', async () => {
  const tags = ['memory-game', 'picture-puzzle', 'card-table', 'memory-race'];
  const cutZip = 'data:application/zip,PK%03%04%14%00%00%00%00%00';
  const markup = tags.map((tag) => `<${tag} src="${cutZip}"></${tag}>`).join('');
  const { page, files } = await host(`SCRIPT${markup}`, 'dist/embed', tags);
  for (const tag of tags)
    await page.locator(tag).getByText('is damaged or incomplete').first().waitFor();
  const [archives] = filesWith(MARKS.archives);
  assert.equal(files.requests.filter((path) => basename(path) === archives).length, 1);
});

test('only a list that is not in Unicode loads the tables of encodings', async () => {
  const [tables] = filesWith(MARKS.encodings);
  for (const [umlaut, isLoaded] of [
    ['%C3%A4', false],
    ['%E4', true],
  ]) {
    const list = `data:text/csv,K${umlaut}se;cheese%0AB${umlaut}r;bear`;
    const { page, files } = await host(`SCRIPT<memory-game src="${list}"></memory-game>`);
    assert.equal((await viewOf(page)).pairs, 2);
    assert.equal(files.requests.includes(`/some/path/${tables}`), isLoaded);
  }
});

test('a UTF-8 CSV needs one small file, which also reports its rows and guesses nothing', async () => {
  const list = 'data:text/csv,Deutsch;English%0AHund;dog%0AKatze;cat%0AKuh;cow%0AMaus;';
  const { page, files } = await host(`
    <script>addEventListener('flipdeck-import', ({ detail }) => (window.report = detail))</script>
    SCRIPT<memory-game src="${list}"></memory-game>`);
  assert.equal((await viewOf(page)).pairs, 3);
  const { skipped } = await page.evaluate('report');
  assert.match(skipped.at(-1).reason, /^Row 5 lacks a side/);

  const [reader] = filesWith(MARKS['the way in']);
  const code = readFileSync(join('dist/embed', reader));
  assert.doesNotMatch(String(code), /from ?["'`]\.\/lazy-/);
  assert.ok(brotliCompressSync(code).length < 14_000);
  for (const mark of [MARKS['typed text'], 'is damaged or incomplete'])
    assert.ok(!files.requests.includes(`/some/path/${filesWith(mark)[0]}`), mark);
});

test('an exported game carries no code for rooms or races', () => {
  assert.equal(readFileSync('dist/standalone/memory-game.js', 'utf8').includes('WebSocket'), false);
});
