import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deckOf, download, file, goTo, openApp } from './author.js';
import { playAs } from './deck-page.js';
import { play, sees, tapButton, tapCard, viewOf } from './player.js';
import { giveName } from './pupil.js';
import { serverFor } from './room-client.js';
import { stranger } from './site.js';
import { gridOn, publishDeck, teacherAt, toHomework } from './teacher.js';

/** Runs in a page. Like most JPEG files, these have the same last bytes. */
const photosOf = (colours) =>
  colours.map((colour) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
    const pen = canvas.getContext('2d');
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 64, 64);
    return canvas.toDataURL('image/jpeg');
  });

const deckFile = (cards) => [file('deck.json', JSON.stringify({ cards }))];

/** Takes the first two of these faces for a pair, and then finishes. */
async function doHomework(link, name, mistaken) {
  const page = await stranger(link);
  await giveName(page, name);
  const { cards } = await viewOf(page);
  const faces = mistaken(await page.locator('memory-game').evaluate(({ deck }) => deck.cards));
  for (const { image } of faces)
    await tapCard(
      page,
      cards.findIndex(({ face }) => face.image === image),
    );
  await play(page);
  return page;
}

const firstTwo = (cards) => cards.slice(0, 2).map(({ face }) => face);

async function addResultOf(pupil, page) {
  const link = await pupil.getByLabel('Result link', { exact: true }).inputValue();
  await page.bringToFront();
  await page.goto(link);
  await sees(page, '1 result added.');
}

async function hardCards(page) {
  await tapButton(page, 'Practise the hard ones');
  await sees(page, 'the hard ones');
  await playAs(page);
  await viewOf(page);
  return (await deckOf(page)).cards;
}

const asSet = (cards) => new Set(cards.map((card) => JSON.stringify(card)));

test('photos without words are the same pairs by short link and by file, and in the hard ones', async (t) => {
  const page = await teacherAt(await serverFor(t));
  const colours = ['red', 'green', 'blue', 'orange', 'purple', 'black', 'gold', 'teal'];
  const photos = await page.evaluate(photosOf, colours);
  const cards = [0, 2, 4, 6].map((at) => ({
    face: { image: photos[at] },
    match: { image: photos[at + 1] },
  }));
  const id = await toHomework(page, deckFile(cards));
  const link = await publishDeck(page);
  const html = pathToFileURL(await download(page, /^One HTML file/)).href;
  await goTo(page, `#/memory/${id}`);
  await viewOf(page);
  const own = (await deckOf(page)).cards;

  await sees(await doHomework(link, 'Ada', firstTwo), /^\s*Handed in\s*$/);
  await addResultOf(await doHomework(html, 'Bo', firstTwo), page);
  await sees(page, '2 handed in');
  assert.deepEqual((await gridOn(page)).slice(1), ['Ada 50% 50% ✕ ✕', 'Bo 50% 50% ✕ ✕']);
  assert.deepEqual(asSet(await hardCards(page)), asSet(own.slice(0, 2)));
});

test('a report calls a library picture without words by its emoji', async () => {
  const page = await openApp();
  const cards = [
    ['🐔', '🥚'],
    ['🐮', '🥛'],
    ['🐝', '🍯'],
  ].map(([face, match]) => ({
    face: { image: `emoji:${face}` },
    match: { image: `emoji:${match}` },
  }));
  await toHomework(page, deckFile(cards));
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await addResultOf(await doHomework(link, 'Ada', firstTwo), page);
  const hardest = await page.locator('class-report ol span').allInnerTexts();
  assert.deepEqual(hardest, ['🐔 · 🥚', '🐮 · 🥛']);
  assert.deepEqual(await hardCards(page), cards.slice(0, 2));
});
