import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deckOf, goTo, makeDeck, openApp } from './author.js';
import { playAs } from './deck-page.js';
import { play, puzzleOf, sees, tapButton, tapLink, viewOf } from './player.js';
import { hosted, phone, serve, stranger, visit } from './site.js';

/** Writes the database as version 1 made it. This and its data must never be edited to pass. */
async function storeVersion1({ results, games, deals, preferences }) {
  Object.assign(localStorage, preferences);
  const request = indexedDB.open('flipdeck', 1);
  request.onupgradeneeded = () => {
    for (const [name, keys, records] of [
      ['results', { autoIncrement: true }, results],
      ['games', { keyPath: 'id' }, games],
    ]) {
      const store = request.result.createObjectStore(name, keys);
      store.createIndex('key', 'key');
      for (const record of records) store.add(record);
    }
    const store = request.result.createObjectStore('deals');
    for (const [id, deal] of Object.entries(deals)) store.add(deal, id);
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

test('data stored by version 1 opens whole', async () => {
  const site = await serve();
  site.pages['/'] = '<!doctype html>';
  const page = await visit(await phone(), site.origin);
  const stored = readFileSync('e2e/stored/v1.json', 'utf8').replaceAll('APP/', site.url);
  await page.evaluate(storeVersion1, JSON.parse(stored));

  await page.goto(site.url);
  await page.getByRole('link', { name: /^Sums 3 of 3 stars/ }).waitFor();
  await tapLink(page, 'Continue');
  await sees(page, '书 shū');
  await page.goBack();
  await tapLink(page, 'Sums');
  const { found, moves, seconds } = await viewOf(page);
  assert.deepEqual({ found, moves, seconds }, { found: 1, moves: 2, seconds: 1.221 });
  await play(page);
  await sees(page, 'Best 100');
});

/** Writes the database as version 2 made it. This and its data must never be edited to pass. */
async function storeVersion2(stores) {
  for (const entry of stores.media) entry[1] = await (await fetch(entry[1])).blob();
  for (const [, deal] of stores.deals) deal.photo &&= await (await fetch(deal.photo)).blob();
  const request = indexedDB.open('flipdeck', 2);
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(stores)) {
      const keyPath = { games: 'id', listings: 'id', practice: 'deckId' }[name];
      const store = request.result.createObjectStore(name, {
        keyPath,
        autoIncrement: name === 'results',
      });
      if (['games', 'results'].includes(name)) store.createIndex('key', 'key');
      for (const [key, value] of entries) store.add(value, keyPath ? undefined : key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

const { link, stores } = JSON.parse(readFileSync('e2e/stored/v2.json', 'utf8'));

async function holdsWords(page) {
  await viewOf(page);
  const [de, en] = ['de', 'en'].map((lang) => (text) => ({ text, lang }));
  assert.deepEqual((await deckOf(page)).cards, [
    { face: de('Käse'), match: en('cheese'), note: 'der Käse' },
    { face: de('Tür'), match: en('door') },
  ]);
}

for (const [what, bringBack] of Object.entries({
  'data stored': (page) => page.evaluate(storeVersion2, structuredClone(stores)),
  'a backup made': async (page, url) => {
    await page.goto(`${url}#/library`);
    await page.getByLabel('Restore').setInputFiles('e2e/stored/v2-backup.zip');
    await sees(page, 'Restored');
  },
})) {
  test(`${what} by version 2 opens whole, and so does its link`, async () => {
    const site = await serve();
    site.pages['/'] = '<!doctype html>';
    const page = await visit(await phone(), site.origin);
    await bringBack(page, site.url);

    await page.goto(`${site.url}#/`);
    await page.getByRole('link', { name: /of 3 stars 2 pairs/ }).waitFor();
    await sees(page, '18 pairs · 11% known');
    await tapLink(page, 'Continue');
    assert.equal((await puzzleOf(page)).tiles.join(), '7,5,6,2,9,14,3,11,4,10,12,15,0,8,1,13');
    await page.goBack();
    await tapLink(page, /^Colours/);
    await playAs(page);
    assert.equal((await viewOf(page)).found, 1);
    assert.equal(
      await page
        .locator('memory-card img')
        .first()
        .evaluate((one) => one.decode().then(() => one.naturalWidth)),
      8,
    );
    await goTo(page, '#/');
    await tapLink(page, 'Wörter');
    await playAs(page);
    await holdsWords(page);
    await tapLink(page, 'Hand out');
    await tapButton(page, 'Homework');
    await sees(page, 'Each pupil ends with a result link');
    await page.goto(site.origin);
    await page.goto(site.url + link);
    await holdsWords(page);
  });
}

test('a table for one that release 0.3 stored comes back with every card in its place', async () => {
  const { link, stores, view } = JSON.parse(readFileSync('e2e/stored/v2-table.json', 'utf8'));
  const site = await serve();
  site.pages['/'] = '<!doctype html>';
  const page = await visit(await phone(), site.origin);
  await page.evaluate(storeVersion2, stores);
  await page.goto(site.url + link);
  await page.locator('.spot.deck').waitFor();
  const shown = await page
    .locator('card-table')
    .evaluate(({ view: { you, log } }) => JSON.stringify({ you, log }));
  const added = { sideboard: [], extra: [], tallies: [], starts: [] };
  assert.deepEqual(JSON.parse(shown), { ...view, you: { ...view.you, ...added } });

  const hands = await page.locator('card-table').evaluate((table) =>
    [() => table.draw(), () => table.undo()].map((act) => {
      act();
      return table.view.you.hand.length;
    }),
  );
  assert.deepEqual(hands, [view.you.hand.length + 1, view.you.hand.length]);
});

const EXPORTS = 'e2e/stored/exports-0.2';
const texts = JSON.parse(readFileSync(`${EXPORTS}/texts.json`, 'utf8'));

test('each file that release 0.2 exported is imported whole', async () => {
  const page = await openApp();
  for (const name of ['deck.zip', 'folder.zip', 'scorm.zip', 'page.html']) {
    await makeDeck(page, [`${EXPORTS}/${name}`]);
    assert.deepEqual(await deckOf(page), texts.deck, name);
  }
  await makeDeck(page, [`${EXPORTS}/words.csv`]);
  await holdsWords(page);
});

test('a snippet, an iframe and a challenge of release 0.2 play the same cards', async () => {
  const { url } = await serve();
  await holdsWords(await hosted(texts.snippet.replace('APP/', url)));
  await holdsWords((await hosted(texts.frame.replace('APP/', url))).frameLocator('iframe'));
  const page = await stranger(url + texts.challenge);
  await sees(page, 'beat 93');
  assert.deepEqual(
    (await play(page)).cards.map(({ face }) => face.text),
    texts.board,
  );
});

test("a backup of release 0.2 brings back a duel's result, a family's game, an assignment and a setting", async () => {
  const page = await openApp('#/library');
  await page.getByLabel('Restore').setInputFiles(`${EXPORTS}/backup.zip`);
  await sees(page, 'Restored 2 decks and 2 results');
  await goTo(page, '#/results/nature?pairs=2&opponent=easy&face-up=1');
  await sees(page, '2 : 0');
  await goTo(page, '#/memory/sums?pairs=3&players=Red,Blue&face-up=1');
  await tapButton(page.locator('memory-board'), 'Resume');
  assert.deepEqual((await viewOf(page)).points, [1, 0]);
  await goTo(page, '#/');
  await page.reload();
  assert.equal(await page.evaluate(() => localStorage['flipdeck:sound']), 'on');
  await tapButton(page, 'Settings');
  await page.getByRole('switch', { name: 'Sound effects', checked: true }).waitFor();
  await goTo(page, '#/memory/fruit?pairs=6&assignment=1&face-up=1');
  await sees(page, 'Round 2 of 3');
  assert.equal((await viewOf(page)).found, 1);
});

test('practice, games and links of the built-in decks of release 0.3 go on', async () => {
  const { games, assignment, table, stores } = JSON.parse(
    readFileSync('e2e/stored/v2-built-in.json', 'utf8'),
  );
  const site = await serve();
  site.pages['/'] = '<!doctype html>';
  // They were stored in German, and so with other names for the pictures.
  const page = await visit(await phone(), site.origin);
  await page.evaluate(storeVersion2, stores);
  const open = (link) => page.goto('about:blank').then(() => page.goto(site.url + link));

  for (const { link, states } of games) {
    await open(link);
    const { cards } = await viewOf(page);
    assert.deepEqual(
      cards.map(({ state }) => state),
      states,
    );
    assert.ok(cards.some(({ face }) => face?.image?.startsWith('emoji:')));
    assert.ok((await play(page)).outcome.won);
  }

  await open(assignment.link);
  const view = await viewOf(page);
  assert.deepEqual(
    [view.assignment.round, view.found, view.progress.left],
    [assignment.round, assignment.found, assignment.left],
  );

  await open(table.link);
  await page.locator('.spot.deck').waitFor();
  const { hand, deck } = await page.locator('card-table').evaluate(({ view }) => view.you);
  assert.deepEqual([hand.map(({ face }) => face.image), deck], [['emoji:🐯'], table.you.deck]);

  await open('#/memory/fruit?pairs=3&face-up=1&layout=y-0-7-z-6-1');
  assert.equal(
    (await viewOf(page)).cards.map(({ face }) => face.alt).join(),
    'tomato,apple,strawberry,tomato,strawberry,apple',
  );

  // Every pair was known, and a round recounts them.
  for (const [id, { known }] of stores.practice) {
    await open(`#/memory/${id}?pairs=2&practice=1&face-up=1`);
    await play(page);
    await sees(page, `You know ${known} of ${known} pairs.`);
  }
});
