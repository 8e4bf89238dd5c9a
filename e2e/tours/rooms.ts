import { goTo } from '../author.js';
import { DRAKES } from '../decklists.js';
import { enterAs, tapButton, viewOf } from '../player.js';
import { stranger } from '../site.js';

export async function* online(page) {
  yield ['open a room', () => goTo(page, '#/online/fruit?pairs=6'), 'Your name'];
  yield ['lobby', () => enterAs(page, 'Red', 'Open a room'), 'Red (you)'];
  const guest = await stranger(await page.getByLabel('Link', { exact: true }).inputValue());
  await enterAs(guest, 'Blue', 'Join');
  yield ['room', () => tapButton(page, 'Start').then(() => viewOf(guest)), 'Your turn'];
  yield ['a player away', () => guest.close(), 'Away: Blue'];
}

export async function* table(page) {
  const tapSpot = (name) => page.locator(`table-board [data-spot^="0 ${name}"]`).first().tap();
  const sheet = (name) => async () => {
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name }).first().tap();
  };
  yield ['table setup', () => goTo(page, '#/table'), 'Hand limit'];
  yield ['table', () => tapButton(page, 'Try it alone'), 'Tap the deck'];
  yield ['a card chosen', () => tapSpot('deck').then(() => tapSpot('hand 0')), 'Sideways'];
  yield ['a card played', () => tapSpot('field 1'), 'Moved'];
  yield ['search', () => tapButton(page, 'Search'), 'Close and shuffle'];
  yield ['life points', sheet('Life points'), 'Gain'];
  yield ['draw', sheet(/^Draw$/), 'Mulligan'];
  yield ['token', sheet('Token'), 'Make a token'];
  yield ['more', sheet('More'), 'Shuffle the hand'];
  yield ['shortcuts', () => tapButton(page, 'Shortcuts'), 'For the selected card'];
  yield ['counters', () => sheet('More')().then(() => tapButton(page, 'Counters')), 'Add counter'];
  yield ['log', sheet(/^Log/), 'Close'];
  yield [
    'open a table',
    () => goTo(page, '#/table').then(() => tapButton(page, 'Play online')),
    'Your name',
  ];
  yield ['table lobby', () => enterAs(page, 'Red', 'Open a room'), 'Copy link'];
  const guest = await stranger(await page.getByLabel('Link', { exact: true }).inputValue());
  await enterAs(guest, 'Blue', 'Join');
  yield ['table for two', () => tapSpot('deck'), 'Drew a card'];
  yield ['chat', sheet(/^Log/), 'Send'];
  yield ['concede', () => sheet('More')().then(() => tapButton(page, 'Concede')), 'Keep playing'];
}

export async function* decklist(page) {
  const paste = (on) => on.getByLabel('Or paste a decklist').fill(DRAKES);
  const act = (on, action) => on.locator('card-table').evaluate(action);
  yield [
    'a pasted list',
    () => goTo(page, '#/table').then(() => paste(page)),
    '5 in the sideboard',
  ];
  await tapButton(page, 'Play online');
  await enterAs(page, 'Red', 'Open a room');
  const guest = await stranger(await page.getByLabel('Link', { exact: true }).inputValue());
  await enterAs(guest, 'Blue', 'Join');
  await guest.locator('table-board').waitFor();
  yield ['undo asked', () => act(guest, (table) => [table.draw(7), table.undo()]), 'Refuse'];
  yield ['duel over', () => act(guest, (table) => table.concede()), 'Change deck'];
  yield ['sideboard', () => tapButton(page, 'Sideboard'), 'Changes count'];
  await tapButton(page, 'Close');
  yield ['change deck', () => tapButton(page, 'Change deck'), 'Use this deck'];
  const id = await page.evaluate(() => localStorage.getItem('flipdeck:table'));
  yield ['a decklist’s page', () => goTo(page, `#/deck/${id}`), 'no picture'];
}
