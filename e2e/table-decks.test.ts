import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { drop, goTo, openApp, stored } from './author.js';
import { DRAKES, pictureFolder, TIDES } from './decklists.js';
import { saved, sees, tapButton, tapLink } from './player.js';
import { until } from './room-client.js';
import { startServer, stranger } from './site.js';
import { playerAt } from './table-player.js';

const SCANS = ['ember_drake', 'Ash-Titan', 'peak', 'shatter', 'of_another_deck', 'back'];

const faces = (cards) => cards.map(({ face }) => face.text ?? face.alt);
const tableIn = (page) => page.locator('card-table');
const dealt = (page) => page.locator('table-board [data-spot]').first().waitFor();

test('a new deck from a list and a folder is counted in cards, and leads to the table', async () => {
  const page = await openApp('#/new');
  await page.getByRole('textbox', { name: 'Paste or type' }).fill(DRAKES);
  await page.getByRole('heading', { name: '45 cards found', exact: true }).waitFor();
  await drop(page, [pictureFolder(SCANS)]);
  await page.locator('import-preview img').first().waitFor();
  await page.getByRole('heading', { name: '45 cards found', exact: true }).waitFor();
  await tapButton(page, 'Save and play');
  await tapButton(page, 'Try it alone');
  await dealt(page);
  const { handLimit, you } = await playerAt(page, 0, 'tap').view();
  assert.deepEqual([handLimit, you.deck.length, you.sideboard.length], [0, 40, 5]);
  assert.match(you.back, /media/);

  const [, id] = /table\/([^?]+)/.exec(page.url());
  await goTo(page, `#/deck/${id}`);
  await sees(page, '40 cards in the deck, 5 in the sideboard.');
  await sees(page, '3 cards have no picture.');
  assert.deepEqual(await page.locator('.lacking li').allInnerTexts(), [
    'Cinder Whelp',
    'Lava Bolt',
    'Heat Wave',
  ]);
  const first = page.getByRole('radio').first();
  assert.equal(await first.isChecked(), true);
  assert.match(await first.locator('..').innerText(), /Card table/);

  await tapLink(page, 'Edit');
  await page
    .locator('pair-row')
    .first()
    .getByRole('button', { name: /note of pair/ })
    .tap();
  await page.getByLabel('Pile at the card table').selectOption('Extra');
  await tapButton(page, 'Close');
  await stored(page);
  await goTo(page, `#/deck/${id}`);
  await sees(page, '36 cards in the deck, 5 in the sideboard, 4 extra.');
  await goTo(page, '#/');
  await page.locator(`a.deck[href$="${id}"]`).getByText('36 cards', { exact: true }).waitFor();
});

test('the table takes a list after a dropped folder, and keeps swaps and undo through a reload', async () => {
  const page = await openApp('#/table');
  const player = playerAt(page, 0, 'tap');
  await player.press('Try it alone');
  await dealt(page);
  assert.equal((await player.view()).handLimit, 8);
  await page.goBack();
  await sees(page, 'Or paste a decklist');
  await drop(page, [pictureFolder(SCANS)]);
  await sees(page, 'with 5 cards');
  await page.getByLabel('Or paste a decklist').fill(DRAKES);
  await sees(page, '40 cards in the deck, 5 in the sideboard. 3 cards have no picture.');
  await tapButton(page, 'Try it alone');
  await dealt(page);
  assert.equal((await player.view()).handLimit, 0, "the last table's usual limit");

  await player.press('More');
  await tapButton(page, 'Sideboard');
  await page.getByRole('button', { name: 'Move Ember Drake to: Sideboard' }).tap();
  await sees(page, 'Deck 39 · Sideboard 6');
  await tableIn(page).evaluate((table) => [
    table.restart(),
    table.draw(9),
    table.roll(),
    table.toss(),
  ]);
  await saved(page);
  await page.reload();
  await dealt(page);
  await tableIn(page).evaluate((table) => [1, 2, 3].map(() => table.undo()));
  const { you } = await player.view();
  assert.deepEqual([you.hand, you.deck.length], [[], 39]);
  assert.ok(faces(you.sideboard).includes('Ember Drake'));
});

test("a card without a name goes by its file's number, after a repeated picture too", async () => {
  const folder = pictureFolder(['1', '3', '4']);
  copyFileSync(join(folder, '1.svg'), join(folder, '2.svg'));
  const page = await openApp('#/table');
  await page.getByLabel('Use a folder of pictures').setInputFiles(folder);
  await tapButton(page, 'Try it alone');
  await dealt(page);
  await tableIn(page).evaluate((table) => table.search());
  const { you, handLimit } = await playerAt(page, 0, 'tap').view();
  assert.deepEqual([faces(you.deck), handLimit], [['#1', '#1', '#3', '#4'], 8]);
});

test('the next duel deals a deck that was chosen between duels, or on coming back', async () => {
  const server = await startServer();
  const red = playerAt(await stranger(`http://127.0.0.1:${server.port}/#/table`), 0, 'tap');
  await red.press('Play online');
  await red.page.getByLabel('Your name').fill('Red');
  await red.press('Open a room');
  const link = await red.page.getByLabel('Link', { exact: true }).inputValue();
  const blue = playerAt(await stranger(link), 1, 'tap');
  const enter = async (list) => {
    await blue.page.getByLabel('Your name').fill('Blue');
    await blue.page.getByLabel('Or paste a decklist').fill(list);
    await blue.press('Join');
    await dealt(blue.page);
  };
  await enter('10 Peak');
  await blue.page.goto('about:blank');
  await blue.page.goto(link);
  await enter(TIDES);
  assert.equal((await blue.view()).you.deck.length, 10, 'the duel goes on');
  const change = red.page.getByRole('button', { name: 'Change deck' });
  assert.equal(await change.count(), 0);

  await tableIn(blue.page).evaluate((table) => [table.concede(), table.restart()]);
  await sees(red.page, 'A rematch?');
  // The deck is still on its way as its player agrees.
  const upload = {};
  await red.page.route('**/deck', (route) => void (upload.route = route));
  await change.tap();
  await red.page.getByLabel('Or paste a decklist').fill('30 Swamp');
  await red.press('Use this deck');
  await until(() => upload.route);
  await tapButton(red.page, 'Agree');
  await upload.route.continue();
  await until(async () => (await red.view()).phase === 'playing');
  const { you, opponent } = await red.view();
  assert.deepEqual([you.deck.length, opponent.deck.length, opponent.extra.length], [30, 40, 1]);

  await red.page.reload();
  await dealt(red.page);
  assert.equal(await tableIn(red.page).evaluate(({ deck }) => deck.title), 'Swamp');

  // A new deck can be sideboarded before its first game, and a reload keeps the swaps.
  await red.page.unroute('**/deck');
  await red.does('concede', () => tableIn(red.page).evaluate((table) => table.concede()));
  await change.tap();
  await red.page.getByLabel('Or paste a decklist').fill(DRAKES);
  await red.press('Use this deck');
  await tapButton(red.page, 'Sideboard');
  await red.page.getByRole('button', { name: 'Move Shatter to: Deck' }).tap();
  await sees(red.page, 'Deck 41 · Sideboard 4');
  assert.equal((await blue.view()).opponent.nextDeck, undefined);
  await red.page.reload();
  await tapButton(red.page, 'Sideboard');
  await sees(red.page, 'Deck 41 · Sideboard 4');
  for (const { page } of [red, blue]) await tableIn(page).evaluate((table) => table.restart());
  await until(async () => (await red.view()).phase === 'playing');
  const third = (await red.view()).you;
  assert.deepEqual([third.deck.length, third.sideboard.length], [41, 4]);

  // With 40 cards a side on the narrowest phone, the mat scrolls and shows the player's own end.
  await red.page.setViewportSize({ width: 320, height: 568 });
  for (const { page } of [red, blue]) {
    await tableIn(page).evaluate(async (table) => {
      for (let count = 0; count < 40; count++) {
        await new Promise((resolve) => {
          table.addEventListener('table-change', resolve, { once: true });
          table.token('Goblin');
        });
      }
    });
    await until(async () => (await blue.view()).opponent.field[39]);
  }
  await until(async () => (await red.view()).opponent.field[39]);
  const [own, others] = await Promise.all(
    [0, 1].map((seat) => red.spot('field 39', seat).boundingBox()),
  );
  assert.ok(Math.min(own.width, own.height) >= 35, JSON.stringify(own));
  assert.ok(Math.min(others.width, others.height) >= 24, JSON.stringify(others));
  const end = await red.page.getByRole('button', { name: 'End turn' }).boundingBox();
  assert.ok(own.y > 0 && end.y + end.height <= 568);
});
