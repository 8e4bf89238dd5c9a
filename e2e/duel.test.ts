import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drop } from './author.js';
import { DRAKES, pictureFolder, TIDES } from './decklists.js';
import { sees, tapAnew, tapButton } from './player.js';
import { until } from './room-client.js';
import { HOME_NETWORK, startServer, stranger } from './site.js';
import { playerAt } from './table-player.js';

const nameOf = ({ face }) => face.text ?? face.alt;

/** Fills a field of the dialog that a button opens, and sends it with the button beside that field. */
async function asks(player, action, [opener, label, text, sender]) {
  await player.does(action, async () => {
    await player.press(opener);
    const field = player.page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.locator('xpath=ancestor::form').getByRole('button', { name: sender })[player.how]();
  });
}

const drawsSeven = (player) => asks(player, 'draw', ['Draw', 'Cards to draw', '7', 'Draw']);

test('a phone and a desktop play a match from two pasted lists', async () => {
  const server = await startServer();
  const phone = await stranger(`http://${HOME_NETWORK}:${server.port}/`);
  const red = { ...playerAt(phone, 0, 'tap'), how: 'tap' };
  await phone.getByRole('link', { name: 'Card table' }).tap();
  await phone.getByLabel('Or paste a decklist').fill(DRAKES);
  await red.press('Play online');
  await phone.getByLabel('Your name').fill('Red');
  await red.press('Open a room');
  const link = await phone.getByLabel('Link', { exact: true }).inputValue();

  const desktop = await stranger(link, { viewport: { width: 1280, height: 800 }, hasTouch: false });
  const blue = { ...playerAt(desktop, 1, 'click'), how: 'click' };
  await desktop.getByLabel('Your name').fill('Blue');
  await desktop.getByLabel('Or paste a decklist').fill(TIDES);
  await drop(desktop, [pictureFolder(['Tide Caller', 'Reef Guardian', 'Lagoon', 'Leviathan'])]);
  await sees(desktop, '3 cards have no picture.');
  await blue.press('Join');
  await Promise.all([red.spot('deck').waitFor(), blue.spot('deck').waitFor()]);
  const shoot = async (name) => {
    for (const [device, page] of Object.entries({ phone, desktop }))
      await page.screenshot({
        path: `screenshots/duel-${name}-${device}.png`,
        animations: 'disabled',
      });
  };

  // The opening hands, and a mulligan to six.
  await drawsSeven(red);
  await drawsSeven(blue);
  await asks(red, 'mulligan', ['Draw', 'Cards in the new hand', '6', 'Mulligan']);
  await sees(desktop, 'Took a mulligan: 6 cards.');
  const { opponent, handLimit } = await blue.view();
  assert.deepEqual([opponent.hand.length, opponent.deck.length, handLimit], [6, 34, 0]);
  assert.doesNotMatch(JSON.stringify(await blue.view()), /Drake"|Peak|Shatter/);

  // Red's turn. Turning a card showed nothing, so it is undone at once.
  await red.moves('hand 5', 'field 0');
  await asks(red, 'token', ['Token', 'Name', 'Goblin', 'Make a token']);
  await red.touch('field 0');
  await red.uses('pose', 'Sideways');
  await red.uses('undo', 'Undo');
  assert.ok(!(await red.view()).you.field[0].sideways);
  await red.uses('pass', 'End turn');
  await until(async () => (await blue.view()).turn === 1);

  // Blue's turn. A draw is undone only with consent, which Red gives the second time.
  await blue.moves('hand 6', 'field 0');
  await blue.draw();
  await blue.uses('ask', 'Undo');
  await sees(phone, 'Blue: Asks to undo: Drew a card.');
  await shoot('question');
  await red.uses('refuse', 'Refuse');
  assert.equal((await red.view()).opponent.hand.length, 7);
  await until(async () => !(await blue.view()).asking);
  await blue.does('ask', () => desktop.keyboard.press('z'));
  await blue.does('undo', () => tapButton(phone, 'Agree'));
  assert.equal((await blue.view()).you.hand.length, 6);

  // A card from the extra deck, and the token's end.
  await blue.does('move', async () => {
    await blue.touch('extra');
    await blue.choose(0);
    await blue.touch('field 1');
  });
  await until(async () => (await red.view()).opponent.field[1]?.face.alt === 'Leviathan');
  await shoot('game');
  await red.moves('field 1', 'discard');
  const { you } = await red.view();
  assert.deepEqual([you.field[1], you.discard], [null, []]);

  // Red concedes, and swaps all the drakes for three Shatters and a Heat Wave.
  await red.press('More');
  await tapButton(phone, 'Concede');
  await red.does('concede', () => tapButton(phone, 'Yes, concede'));
  await tapButton(phone, 'Sideboard');
  for (const [card, pile, count] of [
    ['Ember Drake', 'Sideboard', 4],
    ['Shatter', 'Deck', 3],
    ['Heat Wave', 'Deck', 1],
  ]) {
    for (let n = 0; n < count; n++)
      await phone.getByRole('button', { name: `Move ${card} to: ${pile}` }).tap();
  }
  await phone.getByRole('button', { name: '1, Move Heat Wave to: Sideboard' }).waitFor();
  await sees(phone, 'Deck 40 · Sideboard 5');
  await sees(desktop, 'Is changing cards for the next game.');
  await shoot('sideboard');
  await tapButton(phone, 'Close');
  await shoot('over');
  await blue.press('Rematch');
  await tapAnew(phone.getByRole('button', { name: 'Agree' }));
  await until(async () => (await red.view()).phase === 'playing');

  // The second game is dealt from the changed deck, of which Blue knows only the size.
  await drawsSeven(red);
  await red.uses('search', 'Search');
  const second = (await red.view()).you;
  const inDeck = [...second.deck, ...second.hand].map(nameOf);
  const countOf = (name) => inDeck.filter((one) => one === name).length;
  assert.deepEqual(['Ember Drake', 'Shatter', 'Heat Wave'].map(countOf), [0, 3, 1]);
  assert.equal(second.sideboard.map(nameOf).sort().join(), `${'Ember Drake,'.repeat(4)}Heat Wave`);
  await until(async () => (await blue.view()).opponent.searching);
  const told = await blue.view();
  assert.deepEqual([told.turn, told.opponent.sideboard], [1, Array(5).fill({})]);
  assert.doesNotMatch(JSON.stringify(told), /Drake|Shatter|Heat/);
});
