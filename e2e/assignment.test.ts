import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { download, goTo, makeDeck, openApp, stored } from './author.js';
import { play, saved, sees, tapLink, viewOf } from './player.js';
import { FIVE, miss, namesOn } from './pupil.js';
import { hosted, stranger } from './site.js';

test('an assignment resumes as a file, in a frame and in the app, which keeps its grade', async () => {
  const page = await openApp();
  await makeDeck(page, FIVE);
  await tapLink(page, 'Hand out');
  await page.getByText('Settings').tap();
  await page.getByLabel('Mode').selectOption({ label: 'Assignment' });
  await page.getByRole('combobox', { name: 'Pairs' }).selectOption('3');
  const file = pathToFileURL(await download(page, 'One HTML file')).href;
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  let pupil;
  for (const url of [file, link.replace('#', 'frame.html#'), link]) {
    pupil = await stranger(url);
    await sees(pupil, 'Round 1 of 2');
    await miss(pupil);
    await play(pupil);
    await sees(pupil, 'Next round');
    assert.equal(await pupil.getByRole('link', { name: 'Results' }).count(), 0);
    assert.equal(await pupil.getByRole('button', { name: 'Challenge' }).count(), 0);
    await saved(pupil);
    await pupil.reload();
    await sees(pupil, 'Round 2 of 2');
    await play(pupil);
    await sees(pupil, 'Grade 60%');
    await saved(pupil);
    await pupil.reload();
    await sees(pupil, 'Grade 60%');
  }
  await tapLink(pupil, 'Results');
  await sees(pupil, 'Best grade');
  assert.deepEqual(await pupil.locator('td:last-child').allInnerTexts(), ['60%']);
});

test('an assignment goes on after a typo is fixed, in the app and in a file that is made again', async () => {
  const page = await openApp();
  await makeDeck(page, FIVE, { title: 'Tiere' });
  const [, id] = /memory\/([^?]+)/.exec(page.url());
  const level = 'pairs=3&assignment=1';
  async function handOut() {
    await goTo(page, `#/share/${id}?for=play&${level}`);
    return pathToFileURL(await download(page, 'One HTML file')).href;
  }
  const pupil = await stranger(await handOut());
  const done = namesOn(await play(pupil));
  await saved(pupil);
  await goTo(page, `#/memory/${id}?${level}`);
  await play(page);
  await saved(page);

  const row = FIVE.split('\n').findIndex((line) => !done.includes(line.split(' ')[0])) + 1;
  await goTo(page, `#/edit/${id}`);
  await page.getByLabel(`Word ${row}`, { exact: true }).fill('Tier');
  await stored(page);
  await pupil.goto(await handOut());
  await goTo(page, `#/memory/${id}?${level}`);
  for (const one of [page, pupil]) {
    await sees(one, 'Round 2 of 2');
    await play(one);
    await sees(one, 'Grade 100%');
  }
});

test('an assignment that release 0.3 left face down goes on face up, with its pairs and misses', async () => {
  const { markup, game, deal } = JSON.parse(readFileSync('e2e/stored/v2-assignment.json', 'utf8'));
  const page = await hosted(
    `<script type="module" src="some/path/embed/memory-game.js"></script>${markup}`,
  );
  await viewOf(page);
  await page.evaluate(
    async ([game, deal]) => {
      const opening = indexedDB.open('flipdeck');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction(['games', 'deals'], 'readwrite');
      writing.objectStore('games').put(game);
      writing.objectStore('deals').put(deal, game.id);
      await new Promise((resolve) => (writing.oncomplete = resolve));
    },
    [game, deal],
  );
  await page.reload();
  const { found, faceUp, assignment, progress } = await viewOf(page);
  assert.deepEqual([found, faceUp, assignment.round], [1, true, 2]);
  assert.deepEqual(progress.left, deal.round.progress.left);
  assert.equal((await play(page)).outcome.grade, 83);
});
