import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { goTo, openApp } from './author.js';
import { sees } from './player.js';
import { hosted, startServer } from './site.js';

const pairs = (list) =>
  list.split(/;\s*/).map((pair) => ({ face: pair.split('=')[0], match: pair.split('=')[1] }));
const GERMAN = pairs(`Krankenschwester=nurse; Schmetterling=butterfly; Eichhörnchen=squirrel;
  Hund=dog; Kühlschrank=fridge; Entschuldigung=sorry; Berg=mountain; Pferd=horse`);
const link = (cards) => `link.${deflateSync(JSON.stringify({ cards })).toString('base64url')}`;

/** The one size of these faces, each of which must be a whole word on one line. */
async function sizeOf(page, faces, count) {
  const texts = page.locator(`${faces} p`);
  await texts.nth(count - 1).waitFor();
  const set = await texts.evaluateAll(async (all) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return all.map((text) => {
      const range = new Range();
      range.selectNodeContents(text);
      const isWhole = range.getClientRects().length === 1 && text.scrollWidth <= text.clientWidth;
      return isWhole ? parseFloat(getComputedStyle(text).fontSize) : text.textContent;
    });
  });
  assert.deepEqual(set, Array(count).fill(Number(set[0])));
  return set[0];
}

for (const [width, height, least] of [
  [390, 844, 16],
  [320, 568, 13],
  [844, 390, 16],
]) {
  test(`the app keeps long words whole at ${width} x ${height}, at ${least} px or more`, async () => {
    const page = await openApp(`#/memory/${link(GERMAN)}?pairs=8&face-up=1`, {
      viewport: { width, height },
    });
    const size = await sizeOf(page, 'memory-card', 16);
    assert.ok(size >= least, `${size} px`);
    assert.equal(await page.locator('memory-board').getAttribute('scrolls'), null);
  });
}

test("a guest's board is laid out for the host's words", async () => {
  const server = await startServer();
  const enter = (content) =>
    hosted(`<meta charset="utf-8"><script type="module" src="http://127.0.0.1:${server.port}/embed/memory-game.js"></script>
      <memory-game face-up room="ws://127.0.0.1:${server.port}/rooms/long-words">${content}</memory-game>`);
  const host = await enter(
    `<dl>${GERMAN.map(({ face, match }) => `<dt>${face}<dd>${match}`).join('')}</dl>`,
  );
  await host.waitForFunction(
    () => document.querySelector('memory-game').view?.room?.players.length,
  );
  const guest = await enter('');
  await guest.setViewportSize({ width: 390, height: 844 });
  assert.ok((await sizeOf(guest, 'memory-card', 16)) >= 16);
});

test('printed words stay whole at one size on wide cards, and pictures get square ones', async () => {
  const page = await openApp(`#/print/${link(GERMAN)}`);
  await page.getByLabel('Card size').waitFor();
  for (const [size, least] of [
    ['0', 20],
    ['1', 30],
    ['2', 45],
  ]) {
    await page.emulateMedia({ media: 'screen' });
    await page.getByLabel('Card size').selectOption(size);
    await page.emulateMedia({ media: 'print' });
    assert.ok((await sizeOf(page, '.fronts', 16)) >= least);
  }
  await page.emulateMedia({ media: 'screen' });
  await goTo(page, '#/print/animals');
  await page.getByRole('option', { name: '60 × 60 mm' }).waitFor({ state: 'attached' });
});

test('the print warning names the cards that are cut off', async () => {
  const long = 'Where is the tourist office, please? '.repeat(20);
  const page = await openApp(`#/print/${link([...GERMAN, { face: 'office', match: long }])}`);
  await sees(page, 'cut off on 1 card');
  const item = page.getByRole('status').getByRole('listitem');
  assert.equal((await item.textContent()).trim(), `${long.slice(0, 40)}…`);
  assert.equal(await item.getAttribute('value'), '9');
  await page.getByLabel('Card size').selectOption('2');
  await item.waitFor({ state: 'detached' });
});
