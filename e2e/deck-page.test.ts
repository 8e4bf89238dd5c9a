import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ANIMALS, goTo, icon, makeDeck, openApp } from './author.js';
import { choose, playAs, toDeckPage, toResults } from './deck-page.js';
import { fragmentOf, play, puzzleOf, sees, tapButton, tapCard, tapLink, viewOf } from './player.js';
import { stranger } from './site.js';

const playLink = (page) => page.locator('a.play').getAttribute('href');
const chosen = (page) => page.locator('label:has([type=radio]:checked)').allInnerTexts();
const waysOn = (page) => page.locator('.ways b').allInnerTexts();
const namesOn = (page) =>
  page.getByRole('textbox').evaluateAll((fields) => fields.map(({ value }) => value));

test('every way to play leads to its level, and leaves nothing behind for the next', async () => {
  const page = await openApp('#/deck/sums');
  for (const [choices, link] of [
    [['Match up', '6'], '#/memory/sums?pairs=6&face-up=1'],
    [['Practice'], '#/memory/sums?pairs=6&practice=1'],
    [['Assignment'], '#/memory/sums?pairs=6&assignment=1'],
    [['Together'], '#/memory/sums?pairs=6&players=2'],
    [['4 players'], '#/memory/sums?pairs=6&players=4'],
    [['Computer', 'Hard'], '#/memory/sums?pairs=6&opponent=hard'],
    [['Online', '12'], '#/online/sums?pairs=12'],
    [['Memory'], '#/memory/sums?pairs=12'],
  ]) {
    await choose(page, ...choices);
    assert.equal(await playLink(page), link);
    const before = await chosen(page);
    await page.reload();
    assert.equal(await playLink(page), link);
    assert.deepEqual(await chosen(page), before);
  }
});

test('a size keeps the settings behind More, and More shows the size', async () => {
  const page = await openApp('#/deck/animals');
  await tapButton(page, 'More');
  const pairs = page.getByRole('combobox', { name: 'Pairs' });
  await page.getByLabel('Time limit').selectOption('60');
  await pairs.selectOption('5');
  await page.getByRole('radio', { name: '5', checked: true }).waitFor();
  await choose(page, '12');
  assert.equal(await pairs.inputValue(), '12');
  await playAs(page);
  assert.equal((await viewOf(page)).secondsLeft, 60);
  assert.equal(fragmentOf(page), '#/memory/animals?pairs=12&time-limit=60');
});

test('Play goes on with a game that is begun, deals anew after one that is over, and Back is one step', async () => {
  const page = await openApp('#/memory/fruit?pairs=2');
  await play(page, 1);
  await toDeckPage(page);
  await tapLink(page, 'Continue');
  assert.equal((await viewOf(page)).found, 1);
  await play(page);
  await toDeckPage(page);
  await tapLink(page, /^Play$/);
  assert.equal((await viewOf(page)).flips, 0);
  await toDeckPage(page);
  await tapButton(page, 'Back');
  await sees(page, 'Ready to play');
});

test('the computer makes no move while its deck’s page shows', async () => {
  const page = await openApp();
  await page.clock.install();
  await goTo(page, '#/memory/fruit?pairs=8&opponent=hard');
  for (let index = 0; !(await viewOf(page)).turn; index++) await tapCard(page, index);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 200));
  const { flips } = await viewOf(page);
  await toDeckPage(page);
  await page.clock.runFor(20_000);
  await tapLink(page, 'Continue');
  assert.equal((await viewOf(page)).flips, flips);
});

test('each player’s name stays in its own field, through any count, and Results has them', async () => {
  const page = await openApp('#/deck/fruit');
  await choose(page, 'Together', '3 players');
  await page.getByLabel('Player 1').pressSequentially('Ann B');
  await page.getByLabel('Player 3').pressSequentially('Cy');
  assert.deepEqual(await namesOn(page), ['Ann B', '', 'Cy']);
  await choose(page, '2 players', '4 players');
  assert.deepEqual(await namesOn(page), ['Ann B', '', 'Cy', '']);
  await choose(page, 'Memory', 'Together');
  await page.getByLabel('Player 2').pressSequentially('Bo');
  await tapButton(page, 'More');
  await page.getByLabel('All cards face up').check();
  await playAs(page, '4');
  await play(page);
  await toResults(page);
  await sees(page, '4 pairs · Ann B, Bo');
  assert.deepEqual(await page.locator('dt, dd').allInnerTexts(), ['Ann B', '1', 'Bo', '0']);
  assert.deepEqual(await page.locator('td + td').allInnerTexts(), ['4 : 0', 'Ann B']);
});

test('the puzzle and the table are offered where the deck suits them', async () => {
  const page = await openApp();
  const memory = ['Memory', 'Match up', 'Practice', 'Together', 'Assignment'];
  await makeDeck(page, ANIMALS);
  await toDeckPage(page);
  assert.deepEqual(await waysOn(page), memory);

  await makeDeck(page, [icon('fox.png'), icon('owl.png', 'icon-512')], { title: 'Zoo' });
  await toDeckPage(page);
  assert.deepEqual(await waysOn(page), [...memory, 'Picture puzzle', 'Card table']);
  await playAs(page, 'Picture puzzle', 'Slide', '4×4');
  const { mode, rows } = await puzzleOf(page);
  assert.deepEqual([mode, rows], ['slide', 4]);
  await goTo(page, '#/');
  await tapLink(page, /^Zoo/);
  assert.match(await playLink(page), /^#\/puzzle\/.*rows=4&cols=4&mode=slide/);
  await playAs(page, 'Card table');
  await sees(page, 'Hand limit');
});

test('Share, Hand out and Print take the deck as it is set', async () => {
  const page = await openApp();
  await makeDeck(page, ANIMALS);
  await toDeckPage(page);
  await choose(page, 'Match up', '2');
  await tapButton(page, 'Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const { faceUp, pairs } = await viewOf(await stranger(link));
  assert.deepEqual([faceUp, pairs], [true, 2]);

  await page.bringToFront();
  await tapButton(page, 'Close');
  await tapLink(page, 'Hand out');
  await sees(page, 'Share to play');
  assert.equal(await page.getByLabel('Link', { exact: true }).inputValue(), link);
  await page.goBack();
  await tapLink(page, 'Print');
  await sees(page, 'Card size');
});

test('a keyboard chooses a way and a size, and plays', async () => {
  const page = await openApp('#/deck/fruit');
  await page.getByRole('radio', { name: /^Memory/ }).focus();
  for (const key of ['ArrowDown', 'Tab', 'ArrowLeft', 'Tab', 'Tab', 'Enter'])
    await page.keyboard.press(key);
  await viewOf(page);
  assert.equal(fragmentOf(page), '#/memory/fruit?pairs=6&face-up=1');
});
