import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { parseDeck } from '../src/deck/parse.js';
import { toSingleFile } from '../src/export/page.js';
import { resultAddress, resultsIn } from '../src/play/result-link.js';
import { saved, sees, tapButton, viewOf } from './player.js';
import { FARM, finish, giveName, miss } from './pupil.js';
import { phone, scratchFolder, serve, stranger } from './site.js';

const HANDED_IN = /^\s*Handed in\s*$/;
const LIST = FARM.cards.map(({ face, match }) => `<dt>${face}<dd>${match}`).join('');

/** A page of a school's own. Its server gives these answers in turn, and then 201. */
async function schoolPage(attributes, answers = [], prepare = () => {}) {
  const site = await serve();
  site.pages['/'] = `<!doctype html><meta name="viewport" content="width=device-width">
    <script type="module" src="${site.url}embed/memory-game.js"></script>
    <memory-game ${attributes}><dl>${LIST}</dl></memory-game>`;
  const context = await phone();
  const posted = [];
  await context.route('**/marks', (route) => {
    posted.push(route.request().postDataJSON());
    return route.fulfill(answers.shift() ?? { status: 201 });
  });
  await context.addInitScript(prepare);
  const page = await context.newPage();
  await page.goto(site.origin);
  return Object.assign(page, { posted });
}

test('a page’s own address gets one attempt under `player`’s name, however it fails first', async () => {
  const answers = [{ status: 503 }, { body: '<!DOCTYPE html>Sign in' }, { status: 403 }];
  const page = await schoolPage('assignment hand-in="marks" player="Ada"', answers);
  const words = await miss(page);
  await page.reload();
  const { attempt } = await finish(page);
  await sees(page, 'Not handed in yet');
  await sees(page, 'The server refused it (HTTP 403)');
  assert.equal(await page.getByRole('button', { name: 'Change pupil' }).count(), 0);
  await tapButton(page, 'Send again');
  await sees(page, HANDED_IN);
  await page.reload();
  await sees(page, HANDED_IN);

  const [{ id, name, grade, pairs, missed }] = page.posted;
  assert.deepEqual(page.posted, Array(4).fill(page.posted[0]));
  assert.deepEqual([id, name, grade, pairs.length], [attempt, 'Ada', 67, 6]);
  assert.deepEqual(missed.map(({ words: [word] }) => word).sort(), words.toSorted());

  await page.locator('memory-game').evaluate((game) => (game.player = 'Bo'));
  await sees(page, 'Round 1');
  assert.deepEqual((await viewOf(page)).progress.missed, []);
});

test('the keyboard alone gives a name, reaches the board and changes the pupil', async () => {
  const page = await schoolPage('hand-in="marks" persist="farm"');
  const hasFocus = (selector) => page.locator(`${selector}:focus-within`).waitFor();
  await page.getByLabel('Your name').fill(' \u200b ');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Ada');
  await page.keyboard.press('Enter');
  await hasFocus('memory-board');
  assert.equal(await page.locator('memory-pupil .name').innerText(), 'Ada');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await hasFocus('memory-name-form input');
  assert.equal(await page.getByText('Loading').isVisible(), false);
});

test('without storage, the pupil is told to keep the page open, and it is handed in', async () => {
  const refuseStorage = () => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
  };
  const answers = Array(99).fill({ status: 429 });
  const page = await schoolPage('hand-in="marks"', answers, refuseStorage);
  await giveName(page, 'Ada');
  await finish(page);
  await sees(page, 'Keep this page open');
  answers.length = 0;
  await sees(page, HANDED_IN);
});

test('an address that nothing can be sent to is an error', async () => {
  await sees(
    await schoolPage('hand-in="mailto:a@example.com"'),
    'must be an http or https address',
  );
});

test('an HTML file ends in a QR code that holds the result', async () => {
  const path = join(scratchFolder(), 'farm.html');
  const file = await toSingleFile(
    { deck: parseDeck(FARM), media: new Map() },
    {
      tag: 'memory-game',
      attributes: { assignment: '', 'hand-in': resultAddress('https://school.example/', 'a1') },
      lang: 'en',
      runtime: readFileSync('dist/standalone/memory-game.js', 'utf8'),
    },
  );
  writeFileSync(path, await file.text());
  const page = await stranger(pathToFileURL(path).href, { deviceScaleFactor: 2 });
  await giveName(page, 'Ada');
  await miss(page);
  await finish(page);
  await saved(page);
  await page.reload();
  const code = await page
    .getByRole('img', { name: 'QR code' })
    .screenshot({ animations: 'disabled' });

  const wasm = new URL(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm'));
  prepareZXingModule({ overrides: { wasmBinary: readFileSync(wasm) } });
  const [{ attempt }] = resultsIn((await readBarcodes(code))[0].text);
  assert.deepEqual([attempt.name, attempt.grade, attempt.missed.length], ['Ada', 67, 2]);
  assert.deepEqual(
    page.requested.filter((url) => url.startsWith('http')),
    [],
  );
});
