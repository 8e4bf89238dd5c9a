import { unzipSync, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { download, file, goTo, icon, makeDeck, openApp, stored } from './author.js';
import { nextBoard, stickersIn, winDay, winSticker } from './family.js';
import { play, records, saved, sees, viewOf } from './player.js';

async function backUp(page) {
  await goTo(page, '#/library');
  return download(page, 'Back up now');
}

async function restore(page, backup) {
  await goTo(page, '#/library');
  await page.reload();
  await page.getByLabel('Restore').setInputFiles(backup);
  await page.locator('backup-panel .report:not(:empty)').waitFor();
}

const choose = (page, settings) =>
  page.evaluate((all) => {
    for (const [name, value] of Object.entries(all))
      localStorage.setItem(`flipdeck:${name}`, value);
  }, settings);

test('a restore adds up the stickers and the streaks of two devices, once', async () => {
  const [one, other] = [await openApp('#/little'), await openApp('#/little')];
  await winSticker(one).then(() => nextBoard(one));
  await winSticker(one);
  await winSticker(other);
  await winDay(one, '2027-01-01T12:00Z');
  await winDay(other, '2027-01-02T12:00Z');
  const backup = await backUp(one);
  await restore(other, backup);
  await restore(other, backup);
  await goTo(other, '#/today');
  await sees(other, '2 days running');
  await goTo(other, '#/little');
  assert.deepEqual(await stickersIn(other), ['unicorn', 'rocket', 'fox']);
});

test('restored settings take effect at once, and those chosen here stand', async () => {
  const [one, other] = [await openApp(), await openApp()];
  await choose(one, { sound: 'off', calm: 'on', name: 'There' });
  await goTo(one, '#/library');
  await sees(one, 'No backup yet');
  await choose(one, { language: 'de' });
  await choose(other, { name: 'Here' });
  await restore(other, await download(one, 'Back up now'));
  await other.locator('html[lang=de]').waitFor();
  await goTo(other, '#/today');
  await viewOf(other);
  assert.deepEqual(
    await other
      .locator('memory-game')
      .evaluate((game) => [game.sound, game.mismatchTime, localStorage['flipdeck:name']]),
    [false, 'tap', 'Here'],
  );
});

test("a deck's theme, logo, piles and library pictures come back, with its unfinished game", async () => {
  const [one, other] = [await openApp(), await openApp()];
  const deck = {
    theme: { accent: '#aa3300', logo: 'logo.png', message: 'Bravo' },
    cards: [
      { face: { image: 'emoji:🦊' }, pile: 'sideboard' },
      { face: 'b', pile: 'extra' },
      { face: 'c' },
    ],
  };
  await makeDeck(one, [file('deck.json', JSON.stringify(deck)), icon('logo.png')], {
    then: 'edit',
  });
  await goTo(one, new URL(one.url()).hash.replace('edit', 'memory'));
  await play(one, 1);
  await saved(one);
  const game = new URL(one.url()).hash;
  await restore(other, await backUp(one));

  const [{ theme, cards }] = await records(other, 'drafts');
  assert.deepEqual({ ...theme, logo: 'logo.png' }, deck.theme);
  assert.deepEqual(
    cards.map(({ pile }) => pile),
    ['sideboard', 'extra', undefined],
  );
  assert.deepEqual(
    await records(other, 'deals'),
    JSON.parse(JSON.stringify(await records(one, 'deals'))),
  );
  await goTo(other, game);
  assert.equal((await viewOf(other)).found, 1);
  const logoWidth = await other.locator('memory-game').evaluate(async ({ deck }) => {
    const logo = Object.assign(new Image(), { src: deck.theme.logo });
    await logo.decode();
    return logo.naturalWidth;
  });
  assert.equal(logoWidth, 192);
});

test('a backup that was zipped again in a folder opens, and its older deck is called a copy', async () => {
  const page = await openApp();
  await makeDeck(page, [icon('a.png'), icon('b.png', 'icon-512')], { title: 'Pets', then: 'edit' });
  const editor = new URL(page.url()).hash;
  const files = Object.entries(unzipSync(readFileSync(await backUp(page))));
  const inFolder = Object.fromEntries(files.map(([path, bytes]) => [`Backup/${path}`, bytes]));
  const litter = { '__MACOSX/Backup/._flipdeck-backup.json': new Uint8Array(4) };
  const backup = file('again.zip', zipSync({ ...litter, ...inFolder }));

  await goTo(page, editor);
  await page.locator('pair-row').getByRole('textbox').first().fill('cat');
  await stored(page);
  await restore(page, backup);
  await restore(page, backup);
  await sees(page, 'already here');
  const titles = (await records(page, 'listings')).map(({ title }) => title);
  assert.deepEqual(titles.sort(), ['Pets', 'Pets (copy)']);
});
