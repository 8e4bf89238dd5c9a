import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { launchFlipdeck } from '../scripts/processes.js';
import { saved, sees } from './player.js';
import { until } from './room-client.js';
import { scratchFolder } from './scratch.js';
import { afterTest, HOME_NETWORK, hosted, serve, startServer, stranger } from './site.js';
import { playerAt } from './table-player.js';

function numberedPictures() {
  const folder = join(scratchFolder(), 'Dragons');
  mkdirSync(folder);
  const icons = ['icon-192', 'icon-512', 'icon-maskable-192'];
  for (let n = 1; n <= 12; n++)
    copyFileSync(`public/${icons[n % 3]}.png`, join(folder, `${n}.png`));
  copyFileSync('public/icon-maskable-512.png', join(folder, 'back.png'));
  return folder;
}

test('a phone and a desktop play a duel that uses every action', async () => {
  const data = scratchFolder();
  const server = await launchFlipdeck(['--data', data]);
  afterTest(() => server.stop());
  const phone = await stranger(`http://${HOME_NETWORK}:${server.port}/`);
  const red = playerAt(phone, 0, 'tap');
  await phone.getByRole('link', { name: 'Card table' }).tap();
  await phone.getByLabel('Hand limit').fill('4');
  await red.press('Play online');
  await phone.getByLabel('Your name').fill('Red');
  await red.press('Open a room');
  const link = await phone.getByLabel('Link', { exact: true }).inputValue();

  const desktop = await stranger(link, { viewport: { width: 1280, height: 800 }, hasTouch: false });
  const blue = playerAt(desktop, 1, 'click');
  await desktop.getByLabel('Your name').fill('<i>Blue');
  // Joining waits for the folder.
  await desktop.getByLabel('Use a folder of pictures').setInputFiles(numberedPictures());
  await blue.press('Join');
  await Promise.all([red.spot('deck').waitFor(), blue.spot('deck').waitFor()]);
  const mediaOf = ({ requested }) => new Set(requested.filter((url) => url.includes('/media/')));

  // Drawing, up to the limit. The phone loads nothing of the other deck but its back.
  for (let count = 0; count < 4; count++) await Promise.all([red.draw(), blue.draw()]);
  await red.touch('deck');
  await sees(phone, 'The hand is full');
  assert.deepEqual(
    (await red.view()).opponent.hand,
    [0, 1, 2, 3].map((slot) => ({ slot })),
  );
  assert.equal(mediaOf(phone).size, 1);

  // Onto the field in each way: by taps, by a drag and by keys.
  await red.moves('hand 0', 'field 0');
  await red.moves('hand 1', 'Face down', 'Sideways', 'field 6');
  await blue.does('move', () => blue.spot('hand 0').dragTo(blue.spot('field 2')));
  await blue.does('move', async () => {
    await blue.spot('hand 1').press('Enter');
    await desktop.keyboard.press('ArrowUp');
    await desktop.keyboard.press('Enter');
  });
  await red.spot('field 2', 1).locator('img').waitFor();
  await blue.touch('field 6', 0);
  await sees(desktop, 'That is not yours to touch.');
  await red.touch('field 6');
  for (const [action, tool] of [
    ['pose', 'Face down'],
    ['pose', 'Sideways'],
    ['count', 'Add counter'],
    ['count', 'Add counter'],
  ]) {
    await red.uses(action, tool);
    await red.touch('field 6');
  }
  assert.equal((await red.uses('count', 'Take counter')).value, 1);

  // To the other side, to both piles, and into the deck in each way.
  await red.moves('field 6', ['field 9', 1]);
  await blue.moves(['field 0', 0], 'Pick up', ['discard', 0]);
  await blue.moves('field 2', 'banished');
  await blue.moves('hand 2', 'deck');
  await blue.moves('hand 3', 'Under deck');
  await red.moves('hand 2', 'Shuffle in');
  await red.moves('Top card', 'discard');
  await blue.touch('discard', 0);
  await sees(desktop, 'Discard of Red, 2 cards');
  await blue.press('Close');

  await red.uses('search', 'Search');
  await sees(desktop, 'Is searching the deck.');
  await red.choose(3);
  await red.moves('hand');
  await red.uses('look', 'Look');
  await red.uses('look', 'One more');
  await red.uses('close', 'Close');
  await red.uses('shuffle', 'Shuffle');
  await red.press('More');
  await red.uses('shuffle', 'Shuffle the hand');
  await red.touch('hand 0');
  const { card } = await red.uses('reveal', 'Reveal');
  await desktop.getByRole('figure').getByText(card.face.text, { exact: true }).waitFor();

  await red.uses('life', 'Lose 1');
  await blue.press('Life points 20');
  await desktop.getByLabel('Amount').fill('15');
  assert.equal((await blue.uses('life', 'Gain')).value, 35);
  await red.uses('roll', 'Die');
  await blue.uses('toss', 'Coin');
  await red.uses('pass', 'End turn');
  await desktop.getByLabel('Message').fill('<b>Your move');
  await blue.uses('say', 'Send');
  await phone.getByRole('button', { name: /^Log:.*New message/ }).tap();
  await phone.getByRole('dialog').getByText('<i>Blue “<b>Your move”').waitFor();
  await red.press('Close');

  // A reload and a crash change nothing.
  const game = async (player) => ({ ...(await player.view()), room: undefined });
  const before = await game(red);
  await server.stop();
  await sees(desktop, 'Reconnecting');
  const restarted = await launchFlipdeck(['--data', data], server.port);
  afterTest(() => restarted.stop());
  await phone.reload();
  await red.press('Back');
  await red.press('Back to your online table');
  await red.spot('deck').waitFor();
  assert.deepEqual(await game(red), before);
  await until(async () => (await blue.view()).room.isLive);
  assert.deepEqual((await game(blue)).log, before.log);

  await blue.press('More');
  await blue.press('Concede');
  await blue.uses('concede', 'Yes, concede');
  assert.equal(new Set((await blue.view()).log.map(({ action }) => action)).size, 15);
  await sees(phone, '<i>Blue conceded.');
  await red.press('Rematch');
  await blue.press('Agree');
  await until(async () => (await red.view()).phase === 'playing');
  const { you, opponent, turn, log } = await red.view();
  assert.deepEqual(
    [you.deck.length, opponent.deck.length, you.life, turn, log],
    [52, 12, 20, 1, []],
  );
});

test("the app's table for one comes back with its hand after a reload", async () => {
  const server = await startServer();
  const page = await stranger(`http://127.0.0.1:${server.port}/#/table?deck=animals`);
  const player = playerAt(page, 0, 'tap');
  await player.press('Try it alone');
  await player.spot('deck').waitFor();
  await player.draw();
  const { you } = await player.view();
  assert.match(you.hand[0].face.image, /^emoji:/);
  await saved(page);
  await page.reload();
  await player.spot('deck').waitFor();
  assert.deepEqual((await player.view()).you, you);
});

test('two tags keep their seats through a missing picture, a wrong call and a bad next deck', async () => {
  const server = await startServer();
  const rooms = `ws://127.0.0.1:${server.port}/rooms`;
  const page = await hosted(`<script type="module" src="/some/path/embed/card-table.js"></script>
    <card-table id="red" room="${rooms}/one"></card-table><card-table room="${rooms}/one"></card-table>
    <card-table room="${rooms}/none?guest"></card-table>
    <script>red.deck = { back: 'lost.png', cards: [{ face: { image: 'lost.png', alt: 'Wyrm' }, copies: 9 }] }</script>`);
  await sees(page, 'This room has closed');
  const red = page.locator('#red');
  await red.locator('.near .deck').tap();
  await red.locator('.spot table-card').getByText('Wyrm').waitFor();

  await red.evaluate((table) => table.look());
  await sees(page, 'That cannot be done.');
  await red.evaluate((table) => (table.deck = { cards: [{ face: 'Many', copies: 2000 }] }));
  await sees(page, "the server's limit is 1000");
  await red.evaluate((table) => (table.handLimit = 0));
  await sees(page, 'hand-limit="0" must be');
  await red.locator('.near .deck').tap();
  await page.waitForFunction(() => window.red.view.you.hand.length === 2);
});

test('a host returns to the lobby, and news hides neither a place to play nor the latest move', async () => {
  const server = await startServer();
  const red = playerAt(await stranger(`http://127.0.0.1:${server.port}/#/table`), 0, 'tap');
  await red.press('Play online');
  await red.page.getByLabel('Your name').fill('Red');
  await red.press('Open a room');
  const link = await red.page.getByLabel('Link', { exact: true }).inputValue();
  await red.press('Back');
  await red.press('Back to your online table');
  async function join(name, seat) {
    const player = playerAt(await stranger(link), seat, 'tap');
    await player.page.getByLabel('Your name').fill(name);
    await player.press('Join');
    await player.spot('deck', 0).waitFor();
    return player;
  }
  const blue = await join('Blue', 1);
  const watcher = await join('Green');
  await sees(red.page, 'Tap the deck to draw');
  assert.doesNotMatch(await watcher.page.locator('.latest').innerText(), /Tap/);

  await red.draw();
  await blue.spot('hand 0', 0).locator('table-card').waitFor();
  await blue.touch('hand 0', 0);
  await sees(blue.page, 'That is not yours to touch.');
  await red.uses('shuffle', 'Shuffle');
  await blue.page.locator('.latest', { hasText: 'Shuffled' }).waitFor();

  await red.press('More');
  await red.press('Rematch');
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [568, 320],
    [1280, 800],
  ]) {
    await blue.page.setViewportSize({ width, height });
    const button = await blue.page.getByRole('button', { name: 'Agree' }).boundingBox();
    const covered = await blue.page
      .locator('.near .spot, .spot.field')
      .evaluateAll(
        (spots, { x, y, width, height }) =>
          spots
            .map((spot) => spot.getBoundingClientRect())
            .filter((to) => to.right > x && to.x < x + width && to.bottom > y && to.y < y + height),
        button,
      );
    assert.deepEqual(covered, [], `${width} x ${height}`);
  }
});

test('a folder that is chosen again is the same deck, unless it has changed', async () => {
  const page = await stranger(`${(await serve()).url}#/table`);
  const folder = numberedPictures();
  const decks = page.getByLabel('Your deck');
  async function choose(size) {
    await decks.selectOption('Playing cards');
    await page.getByLabel('Use a folder of pictures').setInputFiles(folder);
    await sees(page, `with ${size} cards`);
    await until(async () => (await decks.locator(':checked').innerText()).includes('Dragons'));
    return decks.locator('option', { hasText: 'Dragons' }).count();
  }
  assert.deepEqual([await choose(12), await choose(12)], [1, 1]);
  rmSync(join(folder, '12.png'));
  assert.equal(await choose(11), 2);
});

test('a deck that the room refuses can be changed for another', async () => {
  const server = await startServer();
  const page = await stranger(`http://127.0.0.1:${server.port}/#/table`);
  const { press } = playerAt(page, 0, 'tap');
  const folder = scratchFolder();
  writeFileSync(join(folder, 'deck.json'), '{ "cards": [{ "face": "Many", "copies": 1001 }] }');
  await page.getByLabel('Use a folder of pictures').setInputFiles(folder);
  await sees(page, 'with 1001 cards');
  await press('Play online');
  await page.getByLabel('Your name').fill('Red');
  await press('Open a room');
  await sees(page, "the server's limit is 1000");
  await press('Change deck');
  await page.getByLabel('Your deck').selectOption('Playing cards');
  await press('Use this deck');
  await sees(page, 'Waiting for another player');
});
