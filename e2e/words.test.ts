import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deckOf, goTo, openApp } from './author.js';
import { playAs } from './deck-page.js';
import { play, sees, tapButton, tapLink, viewOf } from './player.js';
import { phone, serve, stranger, visit } from './site.js';

const chosenIn = (page) =>
  page.locator('words-screen select').evaluateAll((menus) => menus.map(({ value }) => value));

test('a topic is played in the two languages chosen, and goes on from Home', async () => {
  const page = await openApp();
  await tapLink(page, 'Learn words');
  await sees(page, 'I learn');
  assert.deepEqual(await chosenIn(page), ['en', 'es']);
  await page.getByLabel('I speak').selectOption('pl');
  await page.getByLabel('I learn').selectOption('zh');
  await page.getByRole('radio', { name: 'Word and word' }).check();
  await tapLink(page, 'Fruit');
  await playAs(page, 'Memory', '4');
  await viewOf(page);
  assert.deepEqual((await deckOf(page)).cards[0], {
    face: { text: 'jabłko', lang: 'pl' },
    match: { text: '苹果', lang: 'zh' },
    note: '苹果 píngguǒ',
  });
  await play(page, 1);

  await goTo(page, '#/');
  await page.reload();
  await sees(page, 'Fruit · Polish – Chinese');
  await tapLink(page, 'Learn words');
  await sees(page, 'I learn');
  assert.deepEqual(await chosenIn(page), ['pl', 'zh']);
});

test('a word deck is practised, handed out, printed and saved like any other', async () => {
  const id = 'words.body.en.de.pictures';
  const page = await openApp(`#/memory/${id}?pairs=4&practice=1&face-up=1`);
  await play(page);
  await sees(page, 'You know 4 of 12 pairs.');
  await goTo(page, '#/words');
  await page.getByLabel('I learn').selectOption('de');
  await sees(page, '33% known');

  await goTo(page, `#/share/${id}`);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const pupil = await stranger(link, { locale: 'fr-FR' });
  await viewOf(pupil);
  assert.deepEqual((await deckOf(pupil)).cards[0], {
    face: { image: 'emoji:👂', alt: 'ear', lang: 'en' },
    match: { text: 'Ohr', lang: 'de' },
  });

  await goTo(page, `#/print/${id}`);
  await sees(page, 'Zunge');
  await goTo(page, `#/deck/${id}`);
  await tapButton(page, 'Save to library');
  await page.getByRole('button', { name: 'In your library' }).waitFor();
  await goTo(page, '#/library');
  await sees(page, 'Body · German');

  await goTo(page, '#/memory/words.body.en.xx.pictures');
  await sees(page, 'nothing at this address');
});

test('names load only when they are used, and a language that cannot be fetched says so', async () => {
  const site = await serve();
  const page = await visit(await phone(), site.url);
  const fetched = () => site.requests.flatMap((path) => /names\/(\w+)/.exec(path)?.[1] ?? []);
  await sees(page, 'Learn words');
  assert.deepEqual(fetched(), []);
  await tapLink(page, 'Learn words');
  await sees(page, 'Farm');
  assert.deepEqual(fetched().sort(), ['en', 'es']);

  await page.context().setOffline(true);
  await page.getByLabel('I learn').selectOption('sw');
  await sees(page, 'could not be downloaded');
  assert.equal(await page.getByRole('link', { name: 'Farm' }).count(), 0);
  await page.context().setOffline(false);
  await tapButton(page, 'Try again');
  await tapLink(page, 'Farm');
  await sees(page, 'Farm · Swahili');
});
