import { strToU8, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  ANIMALS,
  deckOf,
  drop,
  file,
  icon,
  listBox,
  makeDeck,
  openApp,
  paste,
  pickFiles,
  pictures,
  rowsOf,
  wordList,
} from './author.js';
import { sees, seesHeading, tapButton, viewOf } from './player.js';
import { until } from './room-client.js';
import { scratchFolder } from './site.js';

async function pasteBesideBox(page, text) {
  await listBox(page).blur();
  await paste(page, text);
}

/** Saves the deck, and gives its cards as `word=match`, with a picture's name in brackets. */
async function savedCards(page) {
  await tapButton(page, 'Save and play');
  await viewOf(page);
  const say = ({ text, image, alt = '' }) => (image ? `[${alt}]` : text);
  const { cards } = await deckOf(page);
  return cards.map(({ face, match }) => (match ? [face, match] : [face]).map(say).join('='));
}

test('a typed list outlasts a reload, and a photo joins it', async () => {
  const page = await openApp('#/new');
  await listBox(page).fill('Hund - dog\nKatze - cat');
  await seesHeading(page, '2 pairs found');
  await page.reload();
  await pickFiles(page, icon('fox.png'));
  await seesHeading(page, '3 pairs found');
  await listBox(page).fill(ANIMALS);
  await seesHeading(page, '4 pairs found');
  assert.deepEqual(await savedCards(page), ['Hund=dog', 'Katze=cat', 'Maus=mouse', '[fox]']);
});

test('10 photos, then 2 more and a video, are 12, and each pick can be taken out', async () => {
  const page = await openApp('#/new');
  const video = file('clip.mov', '\0\0\0\x14ftypqt  ');
  await pickFiles(page, pictures(1, 10));
  await pickFiles(page, [...pictures(11, 2), video]);
  await seesHeading(page, '12 pairs found, 1 left out');
  await sees(page, '“clip.mov” is a video');

  await pickFiles(page, { ...video, name: 'alone.mov' });
  await sees(page, '“alone.mov” is a video');
  await seesHeading(page, '12 pairs found, 1 left out');
  await tapButton(page, 'Remove 1.svg and 9 more');
  await seesHeading(page, '2 pairs found, 1 left out');

  await pickFiles(page, file('cut.jpg', 'not a picture'));
  await seesHeading(page, '2 pairs found, 2 left out');
  await tapButton(page, 'Remove 11.svg and 2 more');
  await page.getByRole('alert').getByText('“cut.jpg” is damaged').waitFor();
  await tapButton(page, 'Remove cut.jpg');
  await sees(page, 'Start with an empty deck');
});

test('a pick that comes while another is being read waits for it', async () => {
  const page = await openApp('#/new');
  const held = [];
  await page.route('**/pictures-*.js', (route) => held.push(route));
  await pickFiles(page, pictures(1, 3));
  await until(() => held.length);
  await pickFiles(page, file('a.csv', 'eins,one\nzwei,two'));
  await held[0].continue();
  await seesHeading(page, '5 pairs found');
});

test('lists of every kind add up, each with its own separator and choices', async () => {
  const page = await openApp('#/new');
  await listBox(page).fill('Hund - dog\nKatze - cat');
  await pasteBesideBox(page, 'rot\tred\nblau\tblue');
  await seesHeading(page, '4 pairs found');
  await page.reload();
  await pickFiles(page, icon('fox.png'));
  await pickFiles(page, file('numbers.txt', 'eins;one\nzwei;two'));
  const deck = { cards: [{ face: 'ja', match: 'yes' }] };
  await pickFiles(page, file('deck.zip', zipSync({ 'deck.json': strToU8(JSON.stringify(deck)) })));
  await seesHeading(page, '8 pairs found');

  const choices = page.locator('details', { hasText: 'numbers.txt' });
  await choices.locator('summary').tap();
  await choices.getByRole('combobox', { name: 'Word' }).selectOption('1');
  await pickFiles(page, icon('owl.png', 'icon-512'));
  await seesHeading(page, '9 pairs found');
  assert.equal(
    (await savedCards(page)).join(' '),
    'Hund=dog Katze=cat rot=red blau=blue one=eins two=zwei ja=yes [fox] [owl]',
  );
});

test('a list takes the pictures that it names from other picks, and leaves the rest as cards', async () => {
  const page = await openApp('#/new');
  await pickFiles(page, [icon('fox.png'), icon('bat.png', 'apple-touch-icon')]);
  await pickFiles(page, file('list.csv', 'Fuchs,fox.png\nEule,owl.png'));
  await pickFiles(page, icon('owl.png', 'icon-512'));
  await sees(page, 'owl.png');
  await seesHeading(page, '3 pairs found');
  assert.deepEqual(await savedCards(page), ['Fuchs=[]', 'Eule=[]', '[bat]']);
});

test('a list too long for the text box is not replaced by typing', async () => {
  const page = await openApp('#/new');
  await listBox(page).focus();
  await paste(page, wordList(2000).join('\n'));
  await seesHeading(page, '2000 pairs found');
  await listBox(page).fill(ANIMALS);
  await seesHeading(page, '2003 pairs found');
});

test('the editor’s sheet adds up what is picked, dropped and pasted, and no list from elsewhere', async () => {
  const page = await openApp();
  await makeDeck(page, ANIMALS, { then: 'edit' });
  const editor = page.url();
  await page.goto(editor.replace(/#.*/, '#/new'));
  await listBox(page).fill('left - behind');
  await seesHeading(page, '1 pair found');
  await page.goto(editor);

  await tapButton(page, 'Add a list or files');
  await pickFiles(page, file('a.csv', 'eins,one\nzwei,two'));
  const path = join(scratchFolder(), 'fox.png');
  writeFileSync(path, icon('fox.png').buffer);
  await seesHeading(page, '2 pairs found');
  await drop(page, [path]);
  await seesHeading(page, '3 pairs found');
  await pasteBesideBox(page, 'rot\tred\nblau\tblue');
  await seesHeading(page, '5 pairs found');
  await pasteBesideBox(page, 'falsch - wrong');
  await seesHeading(page, '6 pairs found');
  await tapButton(page, 'Remove A pasted list that begins “falsch - wrong”');
  await tapButton(page, 'Add 5 pairs');
  await sees(page, '8 pairs');
  assert.deepEqual((await rowsOf(page)).slice(3), [
    'rot=red',
    'blau=blue',
    'eins=one',
    'zwei=two',
    '=',
  ]);
});

test('an addition that passes the limit stays in the sheet, where some can be taken out', async () => {
  const page = await openApp();
  await makeDeck(page, wordList(9998).join('\n'), { then: 'edit' });
  await tapButton(page, 'Add a list or files');
  await listBox(page).fill('Hund - dog\nKatze - cat');
  await pickFiles(page, icon('fox.png'));
  await tapButton(page, 'Add 3 pairs');
  await sees(page, 'the limit is 10,000');
  await tapButton(page, 'Remove fox.png');
  await tapButton(page, 'Add 2 pairs');
  await sees(page, '10,000 pairs');
});
