import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ANIMALS, download, goTo, icon, makeDeck, openApp, stored, unpack } from './author.js';
import { play, saved, sees, tapButton, tapCard, tapLink, viewOf } from './player.js';
import { phone, serve, stranger, visit } from './site.js';

const FIVE = `${ANIMALS}\nKuh - cow\nEsel - donkey`;
const namesOn = ({ cards }) => cards.map(({ face }) => face.text ?? face.alt);

/** In a face-up game, takes a word with the wrong meaning, and returns the word. */
async function miss(page) {
  const names = namesOn(await viewOf(page));
  const [first, second] = names.filter((name) => name < 'a');
  for (const name of [first, second]) await tapCard(page, names.indexOf(name));
  return first;
}

test('a family names its players, and the first move rotates', async () => {
  const page = await openApp();
  await tapButton(page, 'Choose a level: Fruit');
  await page.getByLabel('Mode').selectOption({ label: '2 players' });
  await page.getByLabel('Player 2').fill('Mei & Co');
  await page.getByLabel('All cards face up').check();
  await tapButton(page, '2 pairs');
  await play(page);
  await sees(page, 'Winner: Player 1');
  await tapButton(page, 'Play again');
  assert.match(await page.locator('memory-scoreboard [aria-current=true]').innerText(), /Mei & Co/);
});

test('practice brings a missed pair back, and what is known survives an edit', async () => {
  const page = await openApp();
  await makeDeck(page, FIVE, { title: 'Tiere' });
  await tapButton(page, '5 pairs');
  await page.getByLabel('Mode').selectOption({ label: 'Practice' });
  await page.getByLabel('All cards face up').check();
  await tapButton(page, '2 pairs');
  await page.locator('memory-card[state=up]').first().waitFor();
  const missed = await miss(page);
  const [known] = namesOn(await play(page)).filter((name) => name < 'a' && name !== missed);
  await sees(page, 'You know 1 of 5 pairs.');
  await tapButton(page, 'Play again');
  const next = namesOn(await viewOf(page));
  assert.deepEqual([next.includes(missed), next.includes(known)], [true, false]);

  await goTo(page, '#/');
  await sees(page, '5 pairs · 20% known');
  await tapButton(page, 'Choose a level: Tiere');
  await tapLink(page, 'Edit');
  const row = FIVE.split('\n').findIndex((line) => line.startsWith(known)) + 1;
  await page.getByLabel(`Word ${row}`, { exact: true }).fill('Das Tier');
  await stored(page);
  await tapButton(page, 'Play');
  await play(page);
  await sees(page, 'You know 3 of 5 pairs.');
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
    await tapButton(page, 'Challenge');
    const url =
      open === 'link'
        ? await page.getByLabel('Link', { exact: true }).inputValue()
        : pathToFileURL(await download(page, 'Save an HTML file instead')).href;
    const other = await stranger(url);
    if (open === 'link') await sees(other, `beat ${view.outcome.score}`);
    assert.deepEqual(namesOn(await play(other)), namesOn(view));
  }
});

test('an assignment resumes as a file, in a frame and in the app, which keeps its grade', async () => {
  const page = await openApp();
  await makeDeck(page, FIVE);
  await tapLink(page, 'Hand out');
  await page.getByText('Settings').tap();
  await page.getByLabel('Mode').selectOption({ label: 'Assignment' });
  await page.getByRole('combobox', { name: 'Pairs' }).selectOption('3');
  await page.getByLabel('All cards face up').check();
  const file = pathToFileURL(await download(page, 'One HTML file')).href;
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  let pupil;
  for (const url of [file, link.replace('#', 'frame.html#'), link]) {
    pupil = await stranger(url);
    await sees(pupil, 'Round 1 of 2');
    await miss(pupil);
    await play(pupil);
    await sees(pupil, 'Next round');
    await saved(pupil);
    await pupil.reload();
    await sees(pupil, 'Round 2 of 2');
    await play(pupil);
    await sees(pupil, 'Grade 80%');
    await saved(pupil);
    await pupil.reload();
    await sees(pupil, 'Grade 80%');
  }
  await tapLink(pupil, 'Results');
  await sees(pupil, 'Best grade');
  assert.deepEqual(await pupil.locator('td:last-child').allInnerTexts(), ['80%']);
});

test('a SCORM package commits each round, resumes, completes and keeps the best grade', async () => {
  const page = await openApp();
  await makeDeck(page, FIVE, { title: 'R&D <1>' });
  await tapLink(page, 'Hand out');
  await page.getByText('Settings').tap();
  await page.getByRole('combobox', { name: 'Pairs' }).selectOption('3');
  await page.getByLabel('All cards face up').check();
  const folder = unpack(await download(page, 'SCORM package'));
  const named = await page.evaluate(
    (xml) => {
      const manifest = new DOMParser().parseFromString(xml, 'text/xml');
      return [...manifest.querySelectorAll('parsererror, item title, file')].map(
        (one) => one.getAttribute('href') ?? one.textContent,
      );
    },
    readFileSync(join(folder, 'imsmanifest.xml'), 'utf8'),
  );
  assert.deepEqual(named, ['R&D <1>', 'index.html', 'memory-game.js', 'deck.json']);

  const site = await serve(folder);
  site.pages['/'] = `<!doctype html><meta name="viewport" content="width=device-width">
    <script>${readFileSync('node_modules/scorm-again/dist/scorm12.js', 'utf8')}</script>
    <script>
      window.API = new Scorm12API({ logLevel: 5 });
      const { core = {}, suspend_data } = JSON.parse(localStorage.cmi ?? '{}');
      if (suspend_data) API.loadFromJSON({ suspend_data, core: { lesson_status: core.lesson_status, score: core.score } });
      API.on('LMSCommit', () => (localStorage.cmi = JSON.stringify(API.cmi)));
      API.on('LMSSetValue', () => Number(API.lastErrorCode) && reportError(new Error(API.lastErrorCode)));
    </script>
    <iframe src="${site.url}" width="370" height="700"></iframe>`;
  const lms = await visit(await phone(), site.origin);
  const sco = lms.frameLocator('iframe');
  const record = () =>
    lms.evaluate(() =>
      [JSON.parse(localStorage.cmi).core].flatMap((core) => [core.lesson_status, core.score.raw]),
    );

  async function attempt(misses) {
    await sees(sco, 'Round 1 of 2');
    if (misses) await miss(sco);
    await play(sco);
    const midway = await record();
    await lms.reload();
    await sees(sco, 'Round 2 of 2');
    await play(sco);
    const end = await record();
    await lms.reload();
    return [midway, end].flat();
  }
  assert.deepEqual(await attempt(true), ['incomplete', '', 'completed', '80']);
  assert.deepEqual(await attempt(false), ['completed', '80', 'completed', '100']);
  assert.deepEqual(await attempt(true), ['completed', '100', 'completed', '100']);
});
