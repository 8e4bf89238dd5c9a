import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deckOf, goTo, makeDeck, openApp, paste, rowsOf, wordList } from './author.js';
import { play, sees, tapAnew, tapButton, viewOf } from './player.js';
import { installed, INSTALLING, phone, serve, visit } from './site.js';

const LIST = 'der Hund\tdog\ndie Banane, -n\tbanana\ndie Maus\tmouse\ndie Freiheit\tfreedom';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const hasFocus = (locator) => locator.and(locator.page().locator(':focus')).waitFor();

async function suggestFor(page, list) {
  await sees(page, 'Paste or type');
  await paste(page, list);
  await tapButton(page, 'Add pictures');
}

/** Saves the deck, and gives its cards as `word=match`, with a picture's description in brackets. */
async function savedCards(page, save = 'Save and play') {
  await tapButton(page, save);
  await viewOf(page);
  const say = ({ text = '', image = '', alt }) =>
    text + image.replace('emoji:', '') + (alt ? `[${alt}]` : '');
  return (await deckOf(page)).cards.map(({ face, match }) => [face, match].map(say).join('='));
}

test('a pasted list becomes a picture game, and only its languages are fetched', async () => {
  const site = await serve();
  const page = await visit(await phone(), `${site.url}#/new`);
  await suggestFor(page, LIST);
  await sees(page, '2 of 4 words have a picture');
  await sees(page, 'German · English');
  await button(page, 'Use computer mouse for die Maus').waitFor();
  await tapButton(page, 'Use mouse for die Maus');
  await tapButton(page, 'Use 3 pictures');
  await sees(page, '3 pictures added');
  assert.deepEqual(await savedCards(page), [
    'der Hund=🐕[dog]',
    'die Banane, -n=🍌[banana]',
    'die Maus=🐁[mouse]',
    'die Freiheit=freedom',
  ]);
  assert.equal((await play(page)).found, 4);
  assert.ok(site.requests.some((url) => url.endsWith('emoji/1f415.svg')));
  const indexes = site.requests.flatMap((url) => /optional\/words-([a-z]+)-/.exec(url)?.[1] ?? []);
  assert.deepEqual(indexes.sort(), ['de', 'en']);
});

test('in the preview, pictures outlast a change to the list, and one step undoes them', async () => {
  const page = await openApp('#/new');
  await suggestFor(page, LIST);
  await tapButton(page, 'Use 2 pictures');
  await tapButton(page, 'Undo');
  await tapButton(page, 'Add pictures');
  await tapButton(page, 'Beside the translation');
  await tapButton(page, 'Make the other side the word');
  await tapButton(page, 'Use 2 pictures');
  await page.getByRole('textbox', { name: 'Paste or type' }).fill(`die Eule\towl\n${LIST}`);
  await sees(page, '5 pairs found');
  assert.deepEqual((await savedCards(page)).slice(0, 2), ['die Eule=owl', 'der Hund🐕=dog']);
});

test('a reload keeps the pictures and the choices of a list, and the next deck has neither', async () => {
  const page = await openApp('#/new');
  await sees(page, 'Paste or type');
  await paste(page, 'Hund dog\nBanane banana');
  await tapButton(page, 'Read instead as: A pair on each line, split at spaces');
  await paste(page, 'Freiheit/freedom\nMut/courage');
  await tapButton(page, 'Read instead as: A pair on each line, split at “/”');
  await tapButton(page, 'Add pictures');
  await tapButton(page, 'Use 2 pictures');
  for (let times = 0; times < 2; times++) {
    await button(page, 'Undo').waitFor();
    await sees(page, 'courage');
    await page.reload();
  }
  await sees(page, 'courage');
  assert.deepEqual(await savedCards(page), [
    'Hund=🐕[dog]',
    'Banane=🍌[banana]',
    'Freiheit=freedom',
    'Mut=courage',
  ]);
  await goTo(page, '#/new');
  await sees(page, 'Paste or type');
  await paste(page, 'Hund - dog\nBanane - banana');
  assert.deepEqual(await savedCards(page), ['Hund=dog', 'Banane=banana']);
});

test('by keyboard, a word is searched for, and no picture goes to two words', async () => {
  const page = await openApp('#/new');
  await suggestFor(page, LIST);
  await button(page, 'Search for a picture for die Freiheit').press('Enter');
  const field = page.getByRole('searchbox', { name: 'Search pictures' });
  await hasFocus(field);
  await field.fill('banan');
  assert.ok(await button(page, 'banana: another word has it').isDisabled());
  await field.fill('Taube');
  await button(page, 'dove').press('Enter');
  await hasFocus(button(page, 'die Freiheit: dove. Change the picture'));
  await button(page, 'der Hund: dog. Change the picture').press('Enter');
  await button(page, 'No picture').press('Enter');
  await hasFocus(button(page, 'Search for a picture for der Hund'));
  await sees(page, '2 of 4 words');
  await page.keyboard.press('Escape');
  await hasFocus(button(page, 'Add pictures'));
  assert.equal((await savedCards(page))[1], 'die Banane, -n=banana');
});

test('it asks for a language that it cannot work out', async () => {
  const page = await openApp('#/new');
  await suggestFor(page, 'kirahvi\tcamelopardalis\nvapaus\tlibertas');
  await sees(page, 'Which language are the words in?');
  await page.locator('picture-sheet select').first().selectOption('fi');
  await button(page, 'kirahvi: giraffe. Change the picture').waitFor();
});

test('in the editor it is one step to undo, and leaves pictures that are there', async () => {
  const page = await openApp();
  await makeDeck(page, LIST, { then: 'edit' });
  await tapAnew(page.locator('pair-row #details').first());
  await tapAnew(button(page, 'Search pictures').first());
  await page.getByRole('searchbox', { name: 'Search pictures' }).fill('poodle');
  await tapButton(page, 'poodle');
  await button(page, 'Remove the picture').waitFor();
  assert.equal(await button(page, 'Crop').count(), 0);
  await tapButton(page, 'Close');
  const before = await rowsOf(page);

  await tapButton(page, 'Add pictures');
  await tapButton(page, 'Use mouse for die Maus');
  await tapButton(page, 'Use 2 pictures');
  await sees(page, '2 pictures added');
  assert.deepEqual((await rowsOf(page)).slice(1, 3), ['die Banane, -n=', 'die Maus=']);
  await tapButton(page, 'Undo');
  assert.deepEqual(await rowsOf(page), before);
  await tapButton(page, 'Redo');

  // A picture that is taken away gives its word back.
  await tapAnew(page.locator('pair-row #details').nth(2));
  await tapButton(page, 'Remove the picture');
  await tapButton(page, 'Close');
  assert.deepEqual((await savedCards(page, 'Play')).slice(0, 3), [
    'der Hund🐩=dog',
    'die Banane, -n=🍌[banana]',
    'die Maus=mouse',
  ]);
});

test('of 1,000 rows it draws a page, and still finds a picture for the last', async () => {
  const page = await openApp('#/new');
  const words = [...wordList(997), 'Giraffe\tgiraffe', 'Igel\thedgehog', 'Eule\towl'];
  await suggestFor(page, words.join('\n'));
  await sees(page, /of 1,?000 words/);
  await page.locator('picture-sheet select').first().selectOption('de');
  await sees(page, /3 of 1,?000 words/);
  assert.equal(await page.locator('picture-sheet li').count(), 50);
});

test('without a connection it says so, and works once there is one', async () => {
  const page = await openApp('#/new');
  await sees(page, 'Paste or type');
  await paste(page, LIST);
  await sees(page, '4 pairs found');
  await page.context().setOffline(true);
  await tapButton(page, 'Add pictures');
  await sees(page, 'not on this device yet');
  await page.context().setOffline(false);
  await tapButton(page, 'Try again');
  await sees(page, '2 of 4 words');
});

test('an index is not installed with the app, and works offline once it has been used', async () => {
  const site = await serve();
  const page = await visit(await phone(INSTALLING), `${site.url}#/new`);
  await installed(page);
  assert.ok(!site.requests.some((url) => /words-de-|sketches/.test(url)));
  await suggestFor(page, LIST);
  await button(page, 'der Hund: dog. Change the picture').waitFor();
  site.stop();
  await goTo(page, '#/new');
  await page.reload();
  await tapButton(page, 'Add pictures');
  await sees(page, '2 of 4 words');
});
