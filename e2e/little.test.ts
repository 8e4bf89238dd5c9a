import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deckOf, drop, file, goTo, icon, openApp, paste } from './author.js';
import {
  answerGate,
  dealt,
  nextBoard,
  openGate,
  productAsked,
  stickersIn,
  voicesScript,
  winSticker,
} from './family.js';
import { play, records, saved, sees, tapAnew, tapButton, tapLink, viewOf } from './player.js';
import { phone, serve, visit } from './site.js';

async function withVoices(voices, settings) {
  const context = await phone(settings);
  await context.addInitScript(voicesScript(voices));
  return visit(context, `${(await serve()).url}#/little`);
}

const said = (page) => page.evaluate('said');
const isInside = (page) => page.locator('little-screen').isVisible();

/** All that can be read on the screen. */
const wordsOn = (page) =>
  page.locator('little-screen *').evaluateAll((all) =>
    all
      .filter((one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest('.unseen'))
      .flatMap((one) => [...one.childNodes].filter((node) => node instanceof Text))
      .map(({ data }) => data.trim())
      .join(''),
  );

test('it starts at 2 pairs with nothing to read, grows, and keeps its stickers', async () => {
  const page = await openApp('#/little');
  assert.deepEqual([(await viewOf(page)).pairs, (await viewOf(page)).relaxed], [2, true]);
  assert.equal(await wordsOn(page), '');
  await winSticker(page);
  await page.getByAltText('A new sticker: unicorn').waitFor();
  assert.equal(await wordsOn(page), '');
  await nextBoard(page);
  assert.equal((await winSticker(page)).pairs, 2);
  await nextBoard(page);
  assert.equal((await viewOf(page)).pairs, 3);

  await play(page, 1);
  await saved(page);
  await page.reload();
  assert.deepEqual([(await viewOf(page)).pairs, (await viewOf(page)).found], [3, 1]);
  assert.deepEqual(await stickersIn(page), ['unicorn', 'rocket']);
});

test('a board that is left for other pictures makes the next one smaller, and earns nothing', async () => {
  const page = await openApp('#/little');
  for (let wins = 0; wins < 2; wins++) await winSticker(page).then(() => nextBoard(page));
  const { pairs } = await viewOf(page);
  // Without its last card, the board cannot be won.
  await page.locator('memory-game').evaluate((game) => {
    for (const index of [0, 1, 2, 3, 4, 0, 1, 2, 3, 4]) game.flip(index);
  });
  await tapButton(page, 'Choose pictures');
  await tapButton(page, 'Fruit');
  await page.locator('memory-card').nth(4).waitFor({ state: 'detached' });
  await dealt(page);
  assert.deepEqual([pairs, (await viewOf(page)).pairs], [3, 2]);
  await page.reload();
  await viewOf(page);
  assert.equal((await deckOf(page)).cards[0].face.image, 'emoji:🍎');
  assert.deepEqual([(await viewOf(page)).pairs, (await stickersIn(page)).length], [2, 2]);
});

test("it names each found picture and the sticker, in the app's language", async () => {
  const page = await withVoices(['en-GB', 'de-DE'], { locale: 'de-DE' });
  const { revealed } = await winSticker(page);
  const names = Object.values(revealed.pairs).map(({ face }) => [face.alt, 'de-DE']);
  const [first, second, ...rest] = await said(page);
  assert.deepEqual([[first, second].sort(), rest], [names.sort(), [['Einhorn', 'de-DE']]]);
});

test('it says nothing with the sound off, or in a voice of another language', async () => {
  const [foreign, muted] = [await withVoices(['fr-FR']), await withVoices(['en-GB'])];
  await openGate(muted);
  await answerGate(muted);
  await tapAnew(muted.getByLabel('Sound and names'));
  await tapButton(muted, 'Play');
  for (const page of [foreign, muted]) {
    await winSticker(page);
    assert.deepEqual(await said(page), []);
  }
});

test("the family's photos are added from the picker, and only typed names are said", async () => {
  const page = await withVoices(['en-GB']);
  await tapButton(page, 'Choose pictures');
  await tapButton(page, 'Add photos');
  await answerGate(page);
  const add = (files) => page.getByLabel('Add photos').setInputFiles(files);
  await add([file('damaged.png', 'no picture')]);
  await sees(page, 'damaged.png');
  await add([icon('holiday.png')]);
  await page.getByLabel('Name 1').pressSequentially('Grandma');
  await add([icon('again.png'), icon('IMG_2034.png', 'icon-512')]);
  await page.getByLabel('Name 2').waitFor();
  await tapButton(page, 'Play');
  const game = await page.locator('memory-game').elementHandle();
  await page.waitForFunction(({ deck, view }) => deck.cards.length === 2 && view.pairs, game);
  await winSticker(page);
  assert.deepEqual(await said(page), [
    ['Grandma', 'en-GB'],
    ['unicorn', 'en-GB'],
  ]);
  assert.doesNotMatch(JSON.stringify(await records(page, 'drafts')), /holiday|IMG/);

  await page.reload();
  await viewOf(page);
  assert.equal((await deckOf(page)).cards.length, 2);
  await tapButton(page, 'Choose pictures');
  await page.getByRole('button', { name: 'Our photos' }).locator('img[src^="blob:"]').waitFor();
});

/** Opens what lies behind the gate, on a device that decodes no photo until `decoding.resolve()`. */
async function withSlowPhotos() {
  const page = await openApp('#/little');
  await page.evaluate(`{
    const decode = createImageBitmap;
    window.decoding = Promise.withResolvers();
    createImageBitmap = (...photo) => decoding.promise.then(() => decode(...photo));
  }`);
  await openGate(page);
  await answerGate(page);
  return page;
}

test('photos that are chosen while others are being added are added too', async () => {
  const page = await withSlowPhotos();
  const add = (files) => page.getByLabel('Add photos').setInputFiles(files);
  await add([icon('first.png'), file('damaged.png', 'no picture')]);
  await add([icon('second.png', 'icon-512')]);
  await page.evaluate('decoding.resolve()');
  await page.getByLabel('Name 2').waitFor();
  await sees(page, 'damaged.png');
});

test('photos that are still being added at Play are played when they are ready', async () => {
  const page = await withSlowPhotos();
  await page.getByLabel('Add photos').setInputFiles([icon('a.png'), icon('b.png', 'icon-512')]);
  await tapButton(page, 'Play');
  await page.locator('little-grown-ups').waitFor({ state: 'detached' });
  await page.evaluate('decoding.resolve()');
  const game = await page.locator('memory-game').elementHandle();
  await page.waitForFunction(({ deck }) => deck.cards.length === 2, game);
  await tapButton(page, 'Choose pictures');
  await page.getByRole('button', { name: 'Our photos' }).waitFor();
});

test('Back, a paste, a drop and a long press lead nowhere, also after a reload', async () => {
  const page = await openApp();
  await tapLink(page, 'Little ones');
  await play(page, 1);
  const back = async () => {
    await page.evaluate('history.back()');
    await page.waitForTimeout(200);
    await page.waitForFunction('history.state?.isSpare');
  };
  for (let times = 0; times < 3; times++) await back();
  await saved(page);
  await page.reload();
  await viewOf(page);
  await back();
  await paste(page, 'a - b\nc - d');
  await paste(page, 'http://127.0.0.1/#/memory/link.abc');
  await drop(page, [`${process.cwd()}/public/icon-192.png`]);
  const hasMenu = await page
    .locator('little-screen nav')
    .evaluate((bar) =>
      bar.dispatchEvent(
        new Event('contextmenu', { bubbles: true, composed: true, cancelable: true }),
      ),
    );
  assert.deepEqual([hasMenu, await isInside(page), (await viewOf(page)).found], [false, true, 1]);
  assert.match(page.url(), /#\/little$/);

  await openGate(page);
  await answerGate(page);
  await tapButton(page, 'Leave Little ones');
  await sees(page, 'Your decks');
});

test('a wrong answer goes back to the game, and the keyboard alone can play on and leave', async () => {
  const page = await openApp('#/little');
  await winSticker(page);
  await page.keyboard.press('Enter');
  await dealt(page);
  await page.locator('memory-card:focus').waitFor();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await page.locator('little-gate p:focus').waitFor();
  await page.keyboard.type('11');
  await page.locator('little-gate').waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  await page.keyboard.type(await productAsked(page));
  await page.locator('little-grown-ups button:focus').waitFor();
  await page.keyboard.press('Enter');
  await sees(page, 'Your decks');
});

test('cards and buttons work beside a resting hand', async () => {
  const page = await openApp('#/little');
  await viewOf(page);
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const hand = [0, 1, 2].map((id) => ({ id, x: 200 + 30 * id, y: 40 }));
  async function press(target) {
    const { x, y, width, height } = await target.boundingBox();
    const finger = { id: 9, x: x + width / 2, y: y + height / 2 };
    await touch('touchStart', ...hand, finger);
    await page.waitForTimeout(700);
    await touch('touchEnd', finger);
  }
  await touch('touchStart', ...hand);
  await press(page.locator('memory-card').last());
  assert.equal((await viewOf(page)).flips, 1);
  await press(page.getByRole('button', { name: 'Stickers' }));
  await page.locator('little-album').waitFor();
});

test("a deck's link opens it, and one without pictures gives way to the animals", async () => {
  const page = await openApp('#/little/vehicles');
  await viewOf(page);
  assert.equal((await deckOf(page)).cards[0].face.image, 'emoji:🚗');
  await goTo(page, '#/little/sums');
  await page.waitForURL(/#\/little$/);
  await page.reload();
  await viewOf(page);
  assert.equal((await deckOf(page)).cards[0].face.image, 'emoji:🦊');
});
