import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseDeck } from '../src/deck/parse.js';
import { unpackProgress } from '../src/rules/memory/modes/packed-progress.js';
import { deckOf, goTo, makeDeck, openApp } from './author.js';
import { storeVersion3 } from './examples/storage.js';
import { stickersIn } from './family.js';
import { lists } from './library.js';
import { play, sees, tapButton, viewOf } from './player.js';
import { giveName } from './pupil.js';
import { until } from './room-client.js';
import { phone, serve, stranger, visit } from './site.js';
import { gridOn, linkOn } from './teacher.js';

const FOLDER = 'e2e/stored/0.4';
const TEXT = readFileSync(`${FOLDER}/app.json`, 'utf8');
const WRITTEN = JSON.parse(TEXT);

/** The example, as if it had been written at this address. */
const exampleAt = (url) => JSON.parse(TEXT.replaceAll(WRITTEN.home, url));

/** A page on the day of the example, beside a stand-in for its server that keeps what is handed in. */
async function emptyDevice() {
  const site = await serve();
  site.pages['/'] = '<!doctype html>';
  const context = await phone({ timezoneId: 'UTC' });
  await context.clock.setFixedTime(WRITTEN.date);
  const handedIn = [];
  await context.route('**/decks/*/results', (route) => {
    const request = route.request();
    if (request.method() === 'POST') handedIn.push(request.postDataJSON());
    return route.fulfill({ json: [] });
  });
  return { page: await visit(context, site.origin), example: exampleAt(site.url), handedIn };
}

async function storedDevice() {
  const device = await emptyDevice();
  await device.page.evaluate(storeVersion3, device.example);
  return device;
}

async function restoredDevice() {
  const device = await emptyDevice();
  await device.page.goto(`${device.example.home}#/library`);
  await device.page.getByLabel('Restore').setInputFiles(`${FOLDER}/backup.zip`);
  await sees(device.page, 'Restored 4 decks');
  return device;
}

async function isDressed(page, id) {
  if (id) await goTo(page, `#/memory/${id}`);
  await viewOf(page);
  const { back, theme, cards } = await deckOf(page);
  assert.deepEqual(
    [back, theme, cards[0].face.image, cards[0].copies, cards.map(({ pile }) => pile)],
    [
      'emoji:🌻',
      { accent: '#007882', logo: 'emoji:🏫', message: 'Well done!' },
      'emoji:🦊',
      4,
      [undefined, 'sideboard', 'extra'],
    ],
  );
}

for (const [what, bringBack] of Object.entries({
  'data stored': storedDevice,
  'a backup made': restoredDevice,
})) {
  test(`${what} by release 0.4 has its decks, reports, streak and sticker`, async () => {
    const { page, example } = await bringBack();
    await page.goto(example.byLink.report);
    await sees(page, '1 handed in · average 60%');
    assert.deepEqual(await gridOn(page), [
      'Pupil First Best Esel Hund Katze Kuh Maus',
      'Ada 60% 60% ✓ ✕ ✕ ✓ ✓',
    ]);
    await page.goto(example.byLink.result);
    await sees(page, '1 was a repeat.');
    await page.goto(example.race.report);
    await sees(page, '2 pupils · average 50%');

    const asking = page.waitForRequest((request) => !!request.headers().authorization);
    await goTo(page, `#/class/${example.published.id}`);
    const { code } = example.published;
    const [, { publication }] = example.stores.assigned.find(([id]) => id === code);
    assert.equal((await asking).headers().authorization, `Bearer ${publication.owner}`);
    await goTo(page, `#/share/${example.published.id}?for=homework`);
    assert.ok((await linkOn(page)).endsWith(`/d/${code}`));

    await isDressed(page, example.dressed.id);
    await goTo(page, '#/today');
    await page.locator('today-summary').waitFor();
    await goTo(page, '#/little');
    assert.deepEqual(await stickersIn(page), ['unicorn']);
  });
}

test('on a device of release 0.4, a waiting result is sent, and homework and a table go on', async () => {
  const { page, example, handedIn } = await storedDevice();
  await page.goto(example.home);
  const { name, grade } = await until(() => handedIn[0]);
  assert.deepEqual([name, grade], ['Cy', 100]);

  await page.goto(example.byLink.link);
  await giveName(page, 'bo');
  assert.equal((await viewOf(page)).found, 2);
  assert.equal((await play(page)).outcome.grade, 60);
  await tapButton(page.getByRole('dialog'), 'Change pupil');
  await giveName(page, 'Ada');
  await until(
    async () =>
      (await page.getByLabel('Result link', { exact: true }).inputValue()) ===
      example.byLink.result,
  );

  await page.goto(example.table);
  await page.locator('.spot.deck').waitFor();
  const you = await page.locator('card-table').evaluate(({ view }) => view.you);
  assert.deepEqual(
    [you.deck, you.hand, you.sideboard, you.extra].map(({ length }) => length),
    [2, 2, 1, 1],
  );
  assert.equal(you.field[0].face.text, 'Bee');
});

test('a link, a deck file and a CSV of release 0.4 keep a theme, library pictures and piles', async () => {
  await isDressed(await stranger(exampleAt((await serve()).url).dressed.link));
  const page = await openApp();
  for (const name of ['deck.zip', 'deck.csv']) {
    await makeDeck(page, [`${FOLDER}/${name}`], { then: 'edit' });
    await isDressed(page, /#\/edit\/([^?]+)/.exec(page.url())[1]);
  }
});

test('a deck that release 0.4 deleted can be restored', async () => {
  const deleted = JSON.parse(readFileSync(`${FOLDER}/deleted-deck.json`, 'utf8'));
  const { page, example } = await emptyDevice();
  await page.clock.setFixedTime(deleted.date);
  await page.evaluate(storeVersion3, deleted);
  await page.goto(`${example.home}#/library`);
  await page.getByText('Recently deleted').tap();
  await sees(page, '5 pairs · 30 days left');
  await tapButton(page, 'Restore: Deleted');
  await lists(page, 'Deleted');
});

test('the progress that release 0.4 gave a learning platform goes on, also in a reordered deck', () => {
  const { deck, packed, ...stored } = JSON.parse(readFileSync(`${FOLDER}/progress.json`, 'utf8'));
  const wordsOf = ({ round, left, missed }, cards) => [
    round,
    ...[left, missed].map((places) => places.map((place) => cards[place].face).sort()),
  ];
  for (const cards of [deck.cards, deck.cards.toReversed()]) {
    const progress = unpackProgress(packed, parseDeck({ cards }));
    assert.deepEqual(wordsOf(progress, cards), wordsOf(stored, deck.cards));
  }
});
