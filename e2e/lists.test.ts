import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ANIMALS, deckOf, file, goTo, listBox, openApp, pickFiles } from './author.js';
import { sees, seesHeading, tapButton, viewOf } from './player.js';

const menu = (page, name) => page.getByRole('combobox', { name, exact: true });

async function savedCards(page) {
  await tapButton(page, 'Save and play');
  await viewOf(page);
  return (await deckOf(page)).cards;
}

test('the preview says how it read a text, and one tap reads it another way', async () => {
  const page = await openApp('#/new');
  await listBox(page).fill('Hund\ndog\nKatze\ncat');
  await sees(page, 'Read as: Single words, as twins.');
  await tapButton(page, 'Read instead as: Two lines to a pair');
  await seesHeading(page, '2 pairs found');
  await listBox(page).fill('Hund\ndog\nKatze\ncat\nMaus\nmouse');
  await seesHeading(page, '3 pairs found');
});

test('a side’s language is chosen in the preview, and stays with its column', async () => {
  const page = await openApp('#/new');
  await listBox(page).fill(ANIMALS);
  await menu(page, 'Language of the words').selectOption('de');
  await menu(page, 'Language of the matches').selectOption('en');
  await page.getByText('Columns, header and separator').tap();
  await menu(page, 'Word').selectOption('1');
  const [{ face, match }] = await savedCards(page);
  assert.deepEqual(
    [face, match],
    [
      { text: 'dog', lang: 'en' },
      { text: 'Hund', lang: 'de' },
    ],
  );
});

test('only lost cards count as left out', async () => {
  const page = await openApp('#/new');
  const notes =
    '#separator:tab\n#guid column:1\n#columns:id\tEnglish\tDeutsch\tTags\na\tdog\tHund\tx\nb\tcat\tKatze\tx\n';
  await pickFiles(page, file('anki.txt', notes));
  await seesHeading(page, '2 pairs found');
  assert.equal(await menu(page, 'Language of the matches').inputValue(), 'de');
  await page.getByText('Fields', { exact: true }).waitFor();
  await listBox(page).fill('Maus - mouse\nKuh - cow\nPferd -');
  await seesHeading(page, '4 pairs found, 1 left out');
});

test('a decklist keeps its counts and piles', async () => {
  const page = await openApp('#/new');
  await listBox(page).fill('4 Ember Drake\n12 Peak\n\nSideboard\n2 Rain');
  await sees(page, '16 cards in the deck, 2 in the sideboard.');
  await seesHeading(page, '18 cards found');
  await tapButton(page, 'Save and play');
  await tapButton(page, 'Try it alone');
  await sees(page, 'Tap the deck');
  const cards = await page.locator('card-table').evaluate(({ deck }) => deck.cards);
  assert.deepEqual(cards.at(-1), { face: { text: 'Rain' }, copies: 2, pile: 'sideboard' });
});

test('a typed title outlasts a reload, and goes with its list', async () => {
  const page = await openApp('#/new');
  await listBox(page).fill(ANIMALS);
  await page.getByLabel('Title').fill('Pets');
  await page.reload();
  assert.equal(await page.getByLabel('Title').inputValue(), 'Pets');
  await savedCards(page);
  await goTo(page, '#/new');
  await listBox(page).fill(ANIMALS);
  assert.equal(await page.getByLabel('Title').inputValue(), '');
});
