import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ANIMALS, deckOf, file, icon, makeDeck, openApp, paste, rowsOf, stored } from './author.js';
import { sees, tapButton, tapLink, viewOf } from './player.js';
import { visit } from './site.js';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function edit(list = ANIMALS, settings = {}) {
  const page = await openApp('', settings);
  await makeDeck(page, list, { then: 'edit' });
  return page;
}

test('a deck is typed, reordered and undone by keyboard, and survives a reload', async () => {
  const page = await openApp('#/new');
  await tapLink(page, 'Start with an empty deck');
  await field(page, 'Word 1').focus();
  await page.keyboard.type('eins\none\nzwei\ntwo\ndrei\nthree\n');
  assert.deepEqual(await rowsOf(page), ['eins=one', 'zwei=two', 'drei=three', '=']);
  for (const [key, rows] of [
    ['Backspace', 'eins=one zwei=two drei=three'],
    ['Alt+ArrowUp', 'eins=one drei=three zwei=two'],
    ['Alt+ArrowUp', 'drei=three eins=one zwei=two'],
    ['Control+z', 'eins=one drei=three zwei=two'],
    ['Control+Shift+z', 'drei=three eins=one zwei=two'],
    ['Control+Enter', 'drei=three = eins=one zwei=two'],
  ]) {
    await page.keyboard.press(key);
    assert.equal((await rowsOf(page)).join(' '), rows, key);
  }
  await page.keyboard.type('twin');
  await stored(page);
  await page.reload();
  await tapButton(page, 'Remove pair 3');
  await tapButton(page, 'Play');
  await viewOf(page);
  assert.deepEqual((await deckOf(page)).cards, [
    { face: { text: 'drei' }, match: { text: 'three' } },
    { face: { text: 'twin' } },
    { face: { text: 'zwei' }, match: { text: 'two' } },
  ]);
});

test('a row is dragged, and undone in one step', async () => {
  const page = await edit(ANIMALS, { viewport: { width: 1000, height: 800 } });
  await page.getByRole('button', { name: 'Move pair 1:' }).hover();
  await page.mouse.down();
  const { x, y } = await field(page, 'Word 3').boundingBox();
  await page.mouse.move(x, y + 10, { steps: 8 });
  await page.locator('pair-row[lifted][aria-posinset="3"]').waitFor();
  await page.mouse.up();
  assert.deepEqual(await rowsOf(page), ['Katze=cat', 'Maus=mouse', 'Hund=dog']);
  await tapButton(page, 'Undo');
  assert.deepEqual(await rowsOf(page), ['Hund=dog', 'Katze=cat', 'Maus=mouse']);
});

test('a pair takes a cropped picture, a recording, a note and copies', async () => {
  const page = await edit(ANIMALS, { permissions: ['microphone'] });
  await page.getByText('Languages and sides').tap();
  await page.getByLabel('Language of the words').selectOption('de');
  await page.getByText('Colour, card back and logo').tap();
  await page.getByLabel('Card back').setInputFiles(icon('any.png', 'apple-touch-icon'));
  await tapButton(page, 'Pictures, sounds and note of pair 2');
  const side = page.getByRole('group', { name: 'Match' });
  await side.getByLabel('Picture', { exact: true }).setInputFiles(file('cat.jpg', 'not a picture'));
  await sees(page, '“cat.jpg” is damaged');
  await side.getByLabel('Picture', { exact: true }).setInputFiles(icon('cat.png'));
  await side.getByLabel('Alt text').fill('a cat');
  await tapButton(page, 'Crop');
  for (let press = 0; press < 10; press++) await page.keyboard.press('ArrowRight');
  await tapButton(page, 'Crop');
  await side.locator('flipdeck-face img').evaluate(async (picture) => {
    while (picture.naturalWidth !== 96) await new Promise(requestAnimationFrame);
  });
  await side.getByRole('button', { name: 'Record' }).tap();
  await sees(page, 'Stop');
  await page.waitForTimeout(500);
  await page.getByLabel('Note, shown').fill('die Katze');
  await page.getByLabel('Copies').fill('3');
  // The recording is still running, and must end up on the side where it began.
  await tapButton(page, 'Swap sides');
  await page.getByRole('group', { name: 'Word' }).getByRole('button', { name: 'Listen' }).tap();
  await tapButton(page, 'Close');
  await tapButton(page, 'Play');
  await viewOf(page);

  const { back, cards } = await deckOf(page);
  const { image, audio, ...face } = cards[1].face;
  assert.match(
    [back, image, audio].join(),
    /^media\/\w+\.png,media\/\w+\.png,media\/\w+\.(m4a|wav)$/,
  );
  assert.deepEqual(
    { ...cards[1], face },
    {
      face: { text: 'cat', alt: 'a cat' },
      match: { text: 'Katze', lang: 'de' },
      note: 'die Katze',
      copies: 3,
    },
  );
});

test('closing a pair keeps its recording, and a new picture drops the old one’s description', async () => {
  const page = await edit([icon('fox.png'), icon('owl.png', 'icon-512')], {
    permissions: ['microphone'],
  });
  await tapButton(page, 'Pictures, sounds and note of pair 1');
  const side = page.getByRole('group', { name: 'Word' });
  await side.getByRole('button', { name: 'Record' }).tap();
  await sees(page, 'Stop');
  await page.waitForTimeout(500);
  await side
    .getByLabel('Picture', { exact: true })
    .setInputFiles(icon('new.png', 'apple-touch-icon'));
  await tapButton(page, 'Close');
  await page.locator('pair-row flipdeck-face svg').first().waitFor();
  await tapButton(page, 'Remove pair 2');
  await page.goBack();
  await page.goForward();
  await tapButton(page, 'Undo');
  await tapButton(page, 'Play');
  await viewOf(page);
  const faces = (await deckOf(page)).cards.map(({ face }) => Object.keys(face).join());
  assert.deepEqual(faces, ['image,audio', 'image,alt']);
});

test('10,000 pairs can be searched and edited, and one more is refused', async () => {
  const page = await openApp('#/new');
  await page.getByRole('textbox').focus();
  await paste(
    page,
    Array.from({ length: 10_000 }, (_, row) => `wort${row}\tword${row}`).join('\n'),
  );
  await tapButton(page, 'Save and edit');
  await page.getByRole('searchbox').fill('WORD7777');
  await page.keyboard.press('Enter');
  await field(page, 'Word 7778').fill('geändert');
  await field(page, 'Match 7778').fill('x'.repeat(2001));
  assert.ok((await page.locator('pair-row').count()) < 30);
  await tapButton(page, 'Add pair');
  await sees(page, 'the limit is 10,000');
  await tapButton(page, 'Play');
  await viewOf(page);
  assert.deepEqual((await deckOf(page)).cards[7777], {
    face: { text: 'geändert' },
    match: { text: 'word7777' },
  });
});

test('a list that is pasted into the editor is previewed, added and undone', async () => {
  const page = await edit();
  await tapButton(page, 'Add pair');
  await paste(page, 'Pferd\thorse\nKuh\tcow');
  await tapButton(page, 'Add 2 pairs');
  await sees(page, '5 pairs');
  assert.deepEqual((await rowsOf(page)).slice(2), ['Maus=mouse', 'Pferd=horse', 'Kuh=cow']);
  await tapButton(page, 'Undo');
  await sees(page, '3 pairs');
});

test("two tabs on one deck lose none of each other's edits", async () => {
  const first = await edit();
  const second = await visit(first.context(), first.url());
  await field(second, 'Title').fill('Second');
  await stored(second);
  await first.bringToFront();
  await field(first, 'Title').fill('First');
  await sees(first, 'saved as a new deck');
  await first.reload();
  await second.reload();
  assert.deepEqual(
    [await field(first, 'Title').inputValue(), await field(second, 'Title').inputValue()],
    ['First', 'Second'],
  );
});

test('edits that go into a new deck give it a title of its own', async () => {
  const first = await openApp();
  await makeDeck(first, ANIMALS, { then: 'edit', title: 'Pets' });
  const second = await visit(first.context(), first.url());
  await field(second, 'Word 1').fill('Kuh');
  await stored(second);
  await first.bringToFront();
  await field(first, 'Word 1').fill('Esel');
  await sees(first, 'saved as a new deck');
  assert.equal(await field(first, 'Title').inputValue(), 'Pets (copy)');
  await stored(first);
  await first.reload();
  assert.equal(await field(first, 'Title').inputValue(), 'Pets (copy)');
});
