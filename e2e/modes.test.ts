import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ANIMALS, download, goTo, icon, makeDeck, openApp, stored } from './author.js';
import { challenge, choose, playAs, toDeckPage } from './deck-page.js';
import { play, records, sees, tapButton, tapCard, tapLink, viewOf } from './player.js';
import { FIVE, miss, namesOn } from './pupil.js';
import { stranger } from './site.js';

test('a family names its players, and the first move rotates', async () => {
  const page = await openApp();
  await tapButton(page, 'Choose a level: Fruit');
  await choose(page, 'Together');
  await page.getByLabel('Player 2').fill('Mei & Co');
  await tapButton(page, 'More');
  await page.getByLabel('All cards face up').check();
  await playAs(page, '4');
  await play(page);
  await sees(page, 'Winner: Player 1');
  await tapButton(page, 'Play again');
  assert.match(await page.locator('memory-scoreboard [aria-current=true]').innerText(), /Mei & Co/);
});

test('practice brings a missed pair back, and what is known survives an edit', async () => {
  const page = await openApp();
  await makeDeck(page, FIVE, { title: 'Tiere' });
  await toDeckPage(page);
  await playAs(page, 'Practice', '3');
  await page.locator('memory-card[state=up]').first().waitFor();
  const missed = await miss(page);
  const [known] = namesOn(await play(page)).filter((name) => name < 'a' && !missed.includes(name));
  await sees(page, 'You know 1 of 5 pairs.');
  await tapButton(page, 'Play again');
  const next = namesOn(await viewOf(page));
  assert.deepEqual(
    [...missed, known].map((name) => next.includes(name)),
    [true, true, false],
  );

  await goTo(page, '#/');
  await sees(page, '5 pairs · 20% known');
  await tapLink(page, 'Tiere');
  await tapLink(page, 'Edit');
  const row = FIVE.split('\n').findIndex((line) => line.startsWith(known)) + 1;
  await page.getByLabel(`Word ${row}`, { exact: true }).fill('Das Tier');
  await stored(page);
  await tapButton(page, 'Play');
  await play(page);
  await sees(page, 'You know 4 of 5 pairs.');
});

test('practice counts every miss of a round that is restarted', async () => {
  const page = await openApp('#/memory/sums?pairs=4&practice=1');
  const { cards } = await viewOf(page);
  const sums = [...cards.keys()].filter((index) => /\D/.test(cards[index].face.text));
  for (const index of sums) await tapCard(page, index);
  await tapButton(page, 'Restart');
  await play(page);
  await sees(page, /You know 0 of \d+ pairs/);
  const [{ marks }] = await records(page, 'practice');
  assert.deepEqual(
    marks.map(({ streak }) => streak),
    [0, 0, 0, 0],
  );
});

test('a challenge from a round of practice is face up too', async () => {
  const page = await openApp('#/memory/sums?pairs=2&practice=1');
  await play(page);
  await challenge(page);
  const other = await stranger(await page.getByLabel('Link', { exact: true }).inputValue());
  assert.equal((await viewOf(other)).faceUp, true);
});

test('practice learns from a deck of drawings', async () => {
  const page = await openApp('#/memory/fruit?pairs=2&practice=1&face-up=1');
  await play(page);
  await sees(page, 'You know 2 of 18 pairs.');
});

test('a finished game is sent as a challenge to the same board', async () => {
  for (const [begin, open] of [
    [(page) => goTo(page, '#/memory/sums?pairs=4'), 'link'],
    [(page) => makeDeck(page, ANIMALS), 'link'],
    [(page) => makeDeck(page, [icon('fox.png'), icon('owl.png', 'icon-512')]), 'file'],
  ]) {
    const page = await openApp();
    await begin(page);
    const view = await play(page);
    await challenge(page);
    const url =
      open === 'link'
        ? await page.getByLabel('Link', { exact: true }).inputValue()
        : pathToFileURL(await download(page, 'Save an HTML file instead')).href;
    const other = await stranger(url);
    if (open === 'link') await sees(other, `beat ${view.outcome.score}`);
    assert.deepEqual(namesOn(await play(other)), namesOn(view));
  }
});
