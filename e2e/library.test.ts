import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  ANIMALS,
  deckOf,
  download,
  drop,
  file,
  goTo,
  icon,
  makeDeck,
  openApp as open,
} from './author.js';
import { playAs } from './deck-page.js';
import { act, lists, storedCount } from './library.js';
import { play, records, sees, tapButton, tapLink, viewOf } from './player.js';
import { FIVE, miss } from './pupil.js';
import { until } from './room-client.js';
import { HOME_NETWORK, phone, scratchFolder, serve, visit } from './site.js';

test('the preview says what it left out, and follows the choices', async () => {
  const page = await open('#/new');
  const csv =
    'Unit 3;;\nDeutsch;English;Plural\nKäse;cheese;Käse\nTür;;Türen\nStraße;street;Straßen\n';
  await page.getByLabel('Files').setInputFiles(file('list.csv', Buffer.from(csv, 'latin1')));
  await sees(page, 'Row 4 lacks a side');
  assert.equal(await page.getByLabel('Title').inputValue(), 'Unit 3');
  await page.getByText('Columns, header and separator').tap();
  await page.getByRole('combobox', { name: /^Match/ }).selectOption('2');
  await sees(page, '3 pairs found');
  await page.getByLabel('The first row is a header').uncheck();
  await sees(page, '4 pairs found');
  await page.getByLabel('Encoding').selectOption('windows-1251');
  await sees(page, 'StraЯen');
  await page.getByRole('combobox', { name: 'Separator' }).selectOption('');
  await page.getByRole('cell', { name: 'Tьr;;Tьren' }).waitFor();

  await page
    .getByLabel('Files')
    .setInputFiles(file('words.apkg', zipSync({ 'collection.anki2': strToU8('x') })));
  await sees(page, '“words.apkg” is damaged');
});

test('a dropped folder is imported, and a long import can be called off', async () => {
  const page = await open();
  const folder = scratchFolder();
  for (const [name, source] of [
    ['fox.png', 'icon-192'],
    ['owl.png', 'icon-512'],
  ])
    writeFileSync(join(folder, name), icon(name, source).buffer);
  await sees(page, 'Your decks');
  await drop(page, [folder]);
  await page.getByLabel('Pair each picture with its file name').check();
  await page.getByRole('cell', { name: 'owl', exact: true }).last().waitFor();

  const large = (seed) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="2000"><circle r="${seed + 9}"/></svg>`;
  await page
    .getByLabel('Files')
    .setInputFiles(Array.from({ length: 400 }, (_, n) => file(`${n}.svg`, large(n))));
  await sees(page, /Read [1-9]\d* of 402/);
  await tapButton(page, 'Cancel');
  await tapButton(page, 'Save and play');
  await viewOf(page);
  assert.deepEqual(
    (await deckOf(page)).cards.map(({ match }) => match.text),
    ['fox', 'owl'],
  );
});

test('decks are searched, renamed, duplicated and deleted, with undo', async () => {
  const page = await open();
  await makeDeck(page, 'Käse - cheese\nBrot - bread', { title: 'Essen' });
  await play(page);
  await makeDeck(page, [icon('fox.png'), icon('owl.png', 'icon-512')], { title: 'Tiere' });
  await goTo(page, '#/library');
  await page.getByRole('searchbox').fill('KASE');
  await lists(page, 'Essen');
  await page.getByRole('searchbox').fill('');

  await act(page, 'Tiere', 'Duplicate');
  await lists(page, 'Essen', 'Tiere', 'Tiere (copy)');
  await tapButton(page, 'Actions: Essen');
  await page.getByRole('textbox', { name: 'Title' }).fill('Food');
  await tapButton(page, 'Rename');
  await act(page, 'Food', 'Delete');
  await lists(page, 'Tiere', 'Tiere (copy)');
  await tapButton(page, 'Undo');
  await lists(page, 'Food', 'Tiere', 'Tiere (copy)');
  await tapButton(page, 'Undo');
  await sees(page, 'Essen');

  for (const title of ['Tiere', 'Essen']) await act(page, title, 'Delete');
  await lists(page, 'Tiere (copy)');
});

const countsOf = (page) =>
  Promise.all(['drafts', 'media', 'results', 'practice'].map((store) => storedCount(page, store)));

/** Makes a deck of two pictures, practises it, and deletes it. */
async function deletePractisedDeck(page) {
  await makeDeck(page, [icon('fox.png'), icon('owl.png', 'icon-512')], { title: 'Tiere' });
  const deck = await deckOf(page);
  await page.goto(`${page.url()}&practice=1`);
  await sees(page, 'Practice');
  await play(page);
  await sees(page, 'You know');
  await goTo(page, '#/library');
  await act(page, 'Tiere', 'Delete');
  await lists(page);
  return deck;
}

async function afterDays(page, days) {
  await page.clock.setFixedTime(Date.now() + days * 24 * 60 * 60 * 1000);
  await page.reload();
}

test('a deleted deck comes back whole after 29 days, and is in no backup meanwhile', async () => {
  const page = await open();
  const deck = await deletePractisedDeck(page);
  const backup = unzipSync(readFileSync(await download(page, 'Back up now')));
  const { decks, results, games } = JSON.parse(strFromU8(backup['flipdeck-backup.json']));
  assert.deepEqual([decks, results, games], [[], [], []]);
  await goTo(page, '#/results');
  await sees(page, 'Finish a game');

  await goTo(page, '#/library');
  await afterDays(page, 29);
  await page.getByText('Recently deleted').tap();
  await sees(page, '2 pairs · 1 day left');
  await tapButton(page, 'Restore: Tiere');
  await lists(page, 'Tiere');
  await sees(page, '% known');
  assert.equal(await page.getByText('Recently deleted').count(), 0);
  await tapLink(page, 'Tiere');
  await playAs(page);
  await viewOf(page);
  assert.deepEqual([await deckOf(page), await countsOf(page)], [deck, [1, 2, 1, 1]]);
});

test('a deleted deck is erased after 30 days', async () => {
  const page = await open();
  await deletePractisedDeck(page);
  await afterDays(page, 30);
  await lists(page);
  await until(async () => !(await storedCount(page, 'listings')));
  assert.deepEqual(await countsOf(page), [0, 0, 0, 0]);
  assert.equal(await page.getByText('Recently deleted').count(), 0);
});

test('a deck is deleted for good only after a question', async () => {
  const page = await open();
  await deletePractisedDeck(page);
  await page.getByText('Recently deleted').tap();
  await tapButton(page, 'Delete for good: Tiere');
  await tapButton(page, 'Cancel');
  await tapButton(page, 'Delete for good: Tiere');
  assert.deepEqual(await countsOf(page), [1, 2, 1, 1]);
  await tapButton(page, 'Delete for good');
  await page.getByText('Recently deleted').waitFor({ state: 'detached' });
  assert.deepEqual(await countsOf(page), [0, 0, 0, 0]);
  assert.equal(await page.getByRole('button', { name: 'Undo' }).count(), 0);
});

test('a restore adds all that is missing or nothing, and replaces nothing', async () => {
  const page = await open();
  await makeDeck(page, [icon('fox.png'), icon('owl.png', 'icon-512')], { title: 'Tiere' });
  const deck = await deckOf(page);
  await play(page);
  await sees(page, 'Best');
  await makeDeck(page, ANIMALS, { title: 'Wörter' });
  await goTo(page, '#/library');
  await sees(page, /may clear your decks.*No backup yet/s);
  const backup = await download(page, 'Back up now');
  await sees(page, /Last backup: \d+ \w+ \d{4}/);

  const other = await open('#/library');
  const restore = async (input, text) => {
    await other.getByLabel('Restore').setInputFiles(input);
    await sees(other, text);
  };
  const bytes = readFileSync(backup);
  const files = unzipSync(bytes);
  const index = strFromU8(files['flipdeck-backup.json']);
  const edited = (from, to) =>
    zipSync({ ...files, 'flipdeck-backup.json': strToU8(index.replace(from, to)) });
  for (const [name, content, text] of [
    ['cut.zip', bytes.subarray(0, -40), '“cut.zip” is damaged or incomplete'],
    [
      'bare.zip',
      zipSync({ 'flipdeck-backup.json': strToU8(index) }),
      '“bare.zip” is damaged (decks/',
    ],
    ['odd.zip', edited('"won":true', '"won":1'), '“odd.zip” is damaged (results.0.won)'],
    ['remote.zip', edited('"image":"', '"image":"https://example.org/'), '“remote.zip” is damaged'],
    ['next.zip', edited('"version":2', '"version":3'), 'made by a newer Flipdeck'],
    ['list.zip', ANIMALS, '“list.zip” is not a Flipdeck backup'],
  ]) {
    await restore(file(name, content), text);
  }
  await lists(other);

  await restore(backup, 'Restored 2 decks and 1 result.');
  await restore(backup, 'already here');
  await tapButton(other, 'Actions: Wörter');
  await other.getByRole('textbox', { name: 'Title' }).fill('Words');
  await tapButton(other, 'Rename');
  await sees(other, 'Renamed');
  await restore(backup, 'Restored 1 deck and 0 results.');
  await lists(other, 'Tiere', 'Words', 'Wörter');
  await tapLink(other, 'Tiere');
  await playAs(other);
  await viewOf(other);
  assert.deepEqual(await deckOf(other), deck);
});

test('an assignment under way is restored whole, and finished with its grade', async () => {
  const page = await open();
  await makeDeck(page, FIVE);
  await play(page);
  await sees(page, 'Best');
  const assignment = `${/#[^?]+/.exec(page.url())[0]}?pairs=3&assignment=1`;
  await goTo(page, assignment);
  await sees(page, 'Round 1 of 2');
  await miss(page);
  await play(page, 1);
  await goTo(page, '#/library');
  const other = await open('#/library');
  await other.getByLabel('Restore').setInputFiles(await download(page, 'Back up now'));
  await sees(other, 'Restored 1 deck and 1 result');
  const roundOn = async (one) => (await records(one, 'deals')).find(({ round }) => round);
  assert.deepEqual(await roundOn(other), JSON.parse(JSON.stringify(await roundOn(page))));
  assert.deepEqual(await records(other, 'results'), await records(page, 'results'));

  await goTo(other, assignment);
  assert.equal((await viewOf(other)).found, 1);
  await play(other);
  await tapButton(other, 'Next round');
  await sees(other, 'Round 2 of 2');
  await play(other);
  await sees(other, 'Grade 60%');
});

test('an iPhone is told to install before its first import', async () => {
  const page = await open('#/new', {
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)',
  });
  await sees(page, 'Install the app first');
});

test('over plain HTTP decks are made and handed out, to that network only', async () => {
  const page = await visit(await phone(), (await serve()).url.replace('127.0.0.1', HOME_NETWORK));
  await makeDeck(page, [icon('fox.png'), icon('owl.png', 'icon-512')]);
  await makeDeck(page, ANIMALS);
  await tapLink(page, 'Hand out');
  await sees(page, 'unless they are on your network');
  await tapButton(page, 'Copy link');
  await sees(page, 'ready for you to copy');
  await goTo(page, '#/library');
  await download(page, 'Back up now');
});
