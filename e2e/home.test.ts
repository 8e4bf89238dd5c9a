import assert from 'node:assert/strict';
import { test } from 'node:test';
import { goTo, makeDeck, openApp } from './author.js';
import { choose, playAs, toDeckPage, toResults } from './deck-page.js';
import { play, saved, sees, tapAnew, tapButton, tapCard, tapLink, viewOf } from './player.js';
import { FIVE } from './pupil.js';

const resume = (page) => page.locator('.resume');

/** Home shows before storage has answered. A deck of the library says that it has. */
async function toHome(page) {
  await saved(page);
  await goTo(page, '#/');
  await page.reload();
  await page.getByRole('list', { name: 'Your decks' }).getByText('Tiere').waitFor();
}

async function switchCalm(page) {
  await goTo(page, '#/');
  await tapButton(page, 'Settings');
  await tapAnew(page.getByRole('switch', { name: 'Large and calm' }));
  await tapButton(page, 'Close');
}

/** Turns cards until two of them are a wrong pair. */
async function turnWrongPair(page) {
  for (let index = 0; !(await viewOf(page)).wrong; index++) await tapCard(page, index);
}

test('Continue is dismissed until the next move, and its game is kept', async () => {
  const page = await openApp();
  await makeDeck(page, FIVE, { title: 'Tiere' });
  await play(page, 1);
  await goTo(page, '#/memory/fruit?pairs=3');
  await sees(page, '0 / 3');
  await play(page, 1);
  await toHome(page);
  await sees(page, 'Fruit · 1 of 3 pairs found');
  await tapButton(page, 'Dismiss');
  await resume(page).waitFor({ state: 'detached' });
  await toHome(page);
  assert.equal(await resume(page).count(), 0);

  await tapLink(page, 'Fruit');
  assert.equal((await viewOf(page)).found, 1);
  await play(page, 2);
  await toHome(page);
  await sees(page, 'Fruit · 2 of 3 pairs found');
});

test('Home says Continue between an assignment’s rounds, and gives its grade after the last', async () => {
  const page = await openApp();
  await makeDeck(page, FIVE, { title: 'Tiere' });
  await toDeckPage(page);
  await playAs(page, 'Assignment', '3');
  await play(page);
  await toHome(page);
  await sees(page, 'Tiere · 3 of 5 pairs found');
  await tapLink(page, 'Continue');
  await sees(page, 'Round 2 of 2');
  await toHome(page);
  await tapLink(page, 'Continue');
  await play(page);
  await sees(page, 'Grade 100%');
  await toHome(page);
  await sees(page, 'Grade 100%');
  assert.equal(await resume(page).count(), 0);
});

test('a best is that of one level, and times have their tenths', async () => {
  const page = await openApp();
  await page.clock.install();
  await goTo(page, '#/memory/fruit?pairs=2&face-up=1');
  await play(page, 1);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 9_500));
  const { outcome } = await play(page);
  await page.clock.resume();
  await toResults(page);
  const tenths = (Math.round(outcome.seconds * 10) / 10).toFixed(1).padStart(4, '0');
  await page.getByRole('cell', { name: `0:${tenths}`, exact: true }).waitFor();

  await page.goBack();
  await sees(page, `Best score ${outcome.score}`);
  await choose(page, '18');
  assert.equal(await page.getByText('Best score').count(), 0);
  await goTo(page, '#/');
  await page.getByRole('link', { name: 'Fruit 18 pairs' }).waitFor();
});

test('sound is on until the switch on the game screen turns it off', async () => {
  const page = await openApp('#/memory/fruit?pairs=3');
  const sound = () => page.locator('memory-game').evaluate((game) => game.sound);
  await play(page, 1);
  assert.equal(await sound(), true);
  await tapButton(page, 'Sound effects');
  assert.deepEqual([await sound(), (await viewOf(page)).found], [false, 1]);
  await page.reload();
  await page.getByRole('button', { name: 'Sound effects', pressed: false }).waitFor();
  assert.equal(await sound(), false);
});

test('Large and calm gives big cards and type, no clock, and a wrong pair that waits', async () => {
  const page = await openApp();
  await page.clock.install();
  const measure = async () => {
    await tapLink(page, 'Animals');
    await viewOf(page);
    const card = await page.locator('memory-card').first().boundingBox();
    return { card: card.width, title: (await page.locator('h1').boundingBox()).height };
  };
  const usual = await measure();
  await switchCalm(page);
  await page.reload();
  const calm = await measure();
  assert.ok(calm.card > 1.2 * usual.card && calm.title > 1.2 * usual.title);
  assert.equal(await page.getByText('Time', { exact: true }).count(), 0);
  await turnWrongPair(page);
  await page.clock.runFor(60_000);
  assert.equal((await viewOf(page)).wrong, true);

  await goTo(page, '#/');
  await tapLink(page, 'Continue');
  assert.ok((await viewOf(page)).flips > 1);
  await switchCalm(page);
  await tapLink(page, 'Animals');
  const { relaxed, pairs } = await viewOf(page);
  assert.deepEqual({ relaxed, pairs }, { relaxed: false, pairs: 8 });
});

test('Large and calm keeps an assignment’s progress, and hides its clock and a puzzle’s', async () => {
  const page = await openApp('#/memory/sums?pairs=2&assignment=1');
  await play(page);
  await switchCalm(page);
  await tapLink(page, 'Continue');
  await sees(page, 'Round 2 of');
  const time = page.getByText('Time', { exact: true }).filter({ visible: true });
  assert.equal(await time.count(), 0);
  await goTo(page, '#/puzzle/scenes');
  await sees(page, 'In place');
  assert.equal(await time.count(), 0);
});
