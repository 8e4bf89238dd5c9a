import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sees, tapAnew } from './player.js';
import { until } from './room-client.js';
import { hosted, startServer } from './site.js';
import { playerAt } from './table-player.js';

/** Two phones at one table. */
async function duel() {
  const server = await startServer();
  const markup = `<script type="module" src="/some/path/embed/card-table.js"></script>
    <card-table room="ws://127.0.0.1:${server.port}/rooms/one"></card-table>`;
  const red = playerAt(await hosted(markup), 0, 'tap');
  await sees(red.page, 'Waiting for another player');
  const blue = playerAt(await hosted(markup), 1, 'tap');
  await Promise.all([red.spot('deck').waitFor(), blue.spot('deck').waitFor()]);
  return [red, blue];
}

test("a page changes its player's life and ends the turn, and the other player sees both", async () => {
  const players = await duel();
  const { turn } = await players[0].view();
  const [mover, other] = [players[turn], players[1 - turn]];
  await mover.page.locator('card-table').evaluate((table) => {
    table.changeLife(-5);
    table.changeLife(2);
    table.endTurn();
  });
  await until(async () => (await other.view()).turn === 1 - turn);
  const { you, opponent } = await other.view();
  assert.deepEqual([opponent.life, you.life], [17, 20]);
});

test("a tap reads the other player's card, and only Pick up takes it", async () => {
  const [red, blue] = await duel();
  const { card } = await red.moves('Top card', 'field 0');
  await red.moves('Top card', 'discard');
  await blue.spot('discard', 0).locator('table-card').waitFor();
  const loupe = blue.page.getByRole('figure');
  // The deck lies where Close was.
  const draw = () => blue.does('draw', () => tapAnew(blue.spot('deck')));

  await blue.touch('field 0', 0);
  await loupe.getByText(card.face.text, { exact: true }).waitFor();
  await loupe.getByRole('button', { name: 'Close' }).tap();
  await draw();
  await blue.touch('discard', 0);
  await blue.choose(0);
  await loupe.getByRole('button', { name: 'Close' }).tap();
  await blue.press('Close');
  await draw();
  const { opponent } = await blue.view();
  assert.deepEqual([opponent.field[0].face, opponent.discard.length], [card.face, 1]);

  await blue.touch('discard', 0);
  await blue.choose(0);
  assert.equal((await blue.moves('Pick up', 'field 3')).fromSeat, 0);

  // The offer ends when the card is gone.
  await blue.touch('field 0', 0);
  await loupe.getByText('Pick up').waitFor();
  await red.moves('field 0', 'field 1');
  await loupe.getByText('Pick up').waitFor({ state: 'detached' });
});

/** Where each arrow key leads from each spot. */
function arrowMap(board) {
  const root = board.shadowRoot;
  return Object.fromEntries(
    [...root.querySelectorAll('.spot')].map((spot) => [
      spot.dataset.spot,
      ['Up', 'Down', 'Left', 'Right'].map((way) => {
        spot.focus();
        spot.dispatchEvent(new KeyboardEvent('keydown', { key: `Arrow${way}`, composed: true }));
        return root.activeElement.dataset.spot;
      }),
    ]),
  );
}

test("Up leads from a hand to one's own field, and arrows reach every spot, in any box", async () => {
  const [red] = await duel();
  for (let count = 0; count < 8; count++) await red.draw();
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [800, 640],
    [1280, 800],
  ]) {
    await red.page.setViewportSize({ width, height });
    const map = await red.page.locator('table-board').evaluate(arrowMap);
    for (let slot = 0; slot < 8; slot++) {
      const [once] = map[`0 hand ${slot}`];
      assert.match(`${once}, ${map[once][0]}`, /^0 field [5-9], 0 field [0-4]$/, `${width}`);
    }
    for (const start of Object.keys(map)) {
      const reached = new Set([start]);
      for (const spot of reached) for (const next of map[spot]) reached.add(next);
      assert.equal(reached.size, 35, `from ${start} at ${width}`);
    }
  }
  await red.spot('hand 0').focus();
  const { to, toSeat } = await red.does('move', async () => {
    for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'Enter']) await red.page.keyboard.press(key);
  });
  assert.deepEqual([to, toSeat], ['field', undefined]);
});

test('Concede asks first, and a half-typed message outlasts it and the rematch', async () => {
  const [red, blue] = await duel();
  await blue.page.locator('.latest').tap();
  const message = blue.page.getByRole('dialog').getByLabel('Message');
  await message.fill('Good ga');

  await red.press('More');
  await red.press('Concede');
  // Off its centre, where so quick a tap would count as the second half of the last one.
  await red.page.getByRole('button', { name: 'Keep playing' }).tap({ position: { x: 40, y: 20 } });
  await red.draw();
  await red.press('More');
  await red.press('Concede');
  await red.uses('concede', 'Yes, concede');
  await until(async () => (await blue.view()).phase === 'over');
  await blue.page.keyboard.type('m');
  assert.equal(await message.inputValue(), 'Good gam');

  await blue.press('Close');
  await blue.press('Rematch');
  await blue.page.locator('.latest').tap();
  await message.fill('Good gam');
  await red.press('Agree');
  await until(async () => (await blue.view()).phase === 'playing');
  await blue.page.keyboard.type('e');
  assert.equal(await message.inputValue(), 'Good game');
});

test("on the smallest phone, the other player's crowded field has slots for a finger", async () => {
  const [red, blue] = await duel();
  await red.page.setViewportSize({ width: 320, height: 568 });
  for (let count = 0; count < 31; count++)
    await blue.does('move', () =>
      blue.page
        .locator('card-table')
        .evaluate((table) => table.move({ zone: 'deck' }, { zone: 'field' })),
    );
  const { width, height } = await red.spot('field 31', 1).boundingBox();
  assert.ok(Math.min(width, height) >= 35, `${width} x ${height}`);
});
