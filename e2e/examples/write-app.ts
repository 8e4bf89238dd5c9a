// Uses the built app, and writes an example of all that it stores and hands out.
import { copyFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { packProgress } from '../../src/rules/index.js';
import { download, file, goTo, makeDeck, openApp } from '../author.js';
import { winSticker } from '../family.js';
import { act, lists } from '../library.js';
import { play, records, saved, sees, tapButton, tapCard, tapLink, viewOf } from '../player.js';
import { admit, pastCountdown } from '../projector.js';
import { FARM, FIVE, giveName, miss, namesOn } from '../pupil.js';
import { wordsFor } from '../race-client.js';
import { KEY, serverFor, until } from '../room-client.js';
import { hosted, serve, stranger } from '../site.js';
import { homeOf, linkOn, publishDeck, toHomework } from '../teacher.js';
import { examplesFolder } from './folder.js';
import { readStorage } from './storage.js';

const FOLDER = examplesFolder();

const DRESSED = {
  title: 'Dressed',
  back: 'emoji:🌻',
  theme: { accent: '#007882', logo: 'emoji:🏫', message: 'Well done!' },
  cards: [
    { face: { image: 'emoji:🦊', alt: 'fox' }, match: 'Fuchs', copies: 4 },
    { face: 'Eule', match: 'owl', pile: 'sideboard' },
    { face: 'Igel', match: 'hedgehog', pile: 'extra' },
  ],
};

async function deckFrom(page, deck) {
  await makeDeck(page, [file('deck.json', JSON.stringify(deck))], { then: 'edit' });
  return /#\/\w+\/([^?]+)/.exec(page.url())[1];
}

async function missTwo(page) {
  const names = namesOn(await viewOf(page));
  for (const word of ['Hund', 'Katze']) await tapCard(page, names.indexOf(word));
}

async function dressedDeck(page) {
  const id = await deckFrom(page, DRESSED);
  await goTo(page, `#/share/${id}?for=play`);
  copyFileSync(await download(page, /^Deck file/), `${FOLDER}/deck.zip`);
  copyFileSync(await download(page, /^CSV/), `${FOLDER}/deck.csv`);
  return { id, link: await linkOn(page) };
}

async function tableForOne(page, id) {
  await goTo(page, `#/table/${id}`);
  await page.locator('.spot.deck').waitFor();
  await page.locator('card-table').evaluate((table) => [table.draw(2), table.token('Bee')]);
  await saved(page);
  return page.url();
}

/** Ada has finished and sent her link, and Bo is half way. */
async function homeworkByLink(page) {
  const id = await toHomework(page, FIVE, 'By link');
  const link = await linkOn(page);
  await page.goto(link);
  await giveName(page, 'Ada');
  await missTwo(page);
  await play(page);
  const result = await page.getByLabel('Result link', { exact: true }).inputValue();
  await tapButton(page.getByRole('dialog'), 'Change pupil');
  await giveName(page, 'Bo');
  await missTwo(page);
  await play(page, 2);
  await saved(page);
  await page.goto(result);
  await sees(page, '1 result added.');
  return { id, link, result, report: page.url() };
}

async function raceRound(page, server) {
  const id = await deckFrom(page, wordsFor(4));
  await goTo(page, `#/host/${id}`);
  await tapButton(page, 'Open the race');
  const [quick, slow] = await admit(page, server, ['', '']);
  await tapButton(page, 'Start');
  await pastCountdown(page, server);
  await quick.find();
  await slow.play(slow.two(false));
  await page.locator('memory-race').evaluate((race) => race.end());
  await until(async () => (await records(page, 'rounds')).length);
  await tapLink(page, 'Report');
  await sees(page, 'Hardest');
  return { id, report: page.url() };
}

/** Cy has finished, and the result has not reached the server. */
async function publishedHomework(page) {
  await goTo(page, `#/key/${KEY}`);
  await sees(page, 'You can publish homework');
  const id = await toHomework(page, FIVE, 'Published');
  const code = (await publishDeck(page)).split('/').at(-1);
  await page.route('**/results', (route) => route.abort());
  await goTo(page, `#/homework/${code}`);
  await giveName(page, 'Cy');
  await play(page);
  await sees(page, 'Not handed in yet');
  return { id, code };
}

async function familyGames(page) {
  await goTo(page, '#/today');
  await play(page);
  await page.locator('today-summary').waitFor();
  await goTo(page, '#/little');
  await winSticker(page);
  await saved(page);
}

test('the app', async (t) => {
  const server = await serverFor(t);
  const home = homeOf(server);
  const page = await stranger(home, { timezoneId: 'UTC' });
  const dressed = await dressedDeck(page);
  const made = {
    dressed,
    table: await tableForOne(page, dressed.id),
    byLink: await homeworkByLink(page),
    race: await raceRound(page, server),
    published: await publishedHomework(page),
  };
  await familyGames(page);

  // Little ones keeps its own tab from leaving.
  const library = await page.context().newPage();
  await library.route('**/results', (route) => route.abort());
  await library.goto(`${home}#/library`);
  copyFileSync(await download(library, 'Back up now'), `${FOLDER}/backup.zip`);
  const example = { home, date: Date.now(), ...made, ...(await library.evaluate(readStorage)) };
  writeFileSync(`${FOLDER}/app.json`, `${JSON.stringify(example)}\n`);
});

test('a deleted deck', async () => {
  const page = await openApp();
  await makeDeck(page, FIVE, { title: 'Deleted' });
  await goTo(page, '#/library');
  await act(page, 'Deleted', 'Delete');
  await lists(page);
  const example = { date: Date.now(), ...(await page.evaluate(readStorage)) };
  writeFileSync(`${FOLDER}/deleted-deck.json`, `${JSON.stringify(example)}\n`);
});

test('the progress that a learning platform keeps', async () => {
  const script = `<script type="module" src="${(await serve('dist/embed')).url}memory-game.js"></script>`;
  const page = await hosted(`${script}<memory-game assignment pairs="3"></memory-game>`);
  await page.locator('memory-game').evaluate((game, deck) => (game.deck = deck), FARM);
  await page.waitForFunction(() => document.querySelector('memory-game').view?.faceUp);
  await miss(page);
  const { progress } = await play(page);
  const { round, left, missed } = progress;
  const example = { deck: FARM, packed: packProgress(progress), round, left, missed };
  writeFileSync(`${FOLDER}/progress.json`, `${JSON.stringify(example)}\n`);
});
