import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import Sqlite from 'libsql';
import { sees, tapButton, tapCard, viewOf } from './player.js';
import { connect, serverFor, table, until } from './room-client.js';
import { afterTest, hosted, stranger, visit } from './site.js';

const ELSEWHERE = 'This game is now open in another tab.';

async function start(settings) {
  const server = await serverFor({ after: afterTest }, settings);
  const host = `127.0.0.1:${server.port}`;
  return { ...server, app: `http://${host}/`, rooms: `ws://${host}/rooms` };
}

async function enter(page, name, button = 'Join') {
  await page.getByLabel('Your name').fill(name);
  await tapButton(page, button);
  return page;
}

async function open(page, name) {
  await enter(page, name, 'Open a room');
  return page.getByLabel('Link', { exact: true }).inputValue();
}

const seatsIn = (page) =>
  until(() =>
    page.evaluate(() => {
      const games = [...document.querySelectorAll('memory-game')];
      return games.every(({ view }) => view?.room?.isLive) && games.map(({ view }) => view.seat);
    }),
  );

const embed = ({ app }, tags) =>
  hosted(`<script type="module" src="${app}embed/memory-game.js"></script>${tags}`);

test('a link that is opened again, under any name, moves the seat, and the old tab can ask for it', async () => {
  const { app } = await start();
  const first = await stranger(`${app}#/online/fruit?pairs=2`);
  const link = await open(first, 'Gus');
  const second = await enter(await visit(first.context(), link), 'gus');
  await sees(first, ELSEWHERE);
  await sees(second, 'Waiting for another player');

  const other = await enter(await stranger(link), 'Ada');
  await tapButton(second, 'Start');
  assert.deepEqual(
    (await viewOf(other)).room.players.map(({ name }) => name),
    ['gus', 'Ada'],
  );
  await first.bringToFront();
  await tapButton(first, 'Play here');
  await sees(second, ELSEWHERE);
  await viewOf(first);
  await tapCard(first, 0);
  await until(async () => (await viewOf(other)).flips === 1);
  assert.equal((await viewOf(second)).flips, 0);
});

test('a tab that was cut off while a newer one opened does not take the seat back', async () => {
  const server = await start();
  const first = await embed(
    server,
    `<memory-game room="${server.rooms}/one" persist="k"></memory-game>`,
  );
  await seatsIn(first);
  const game = await first.locator('memory-game').elementHandle();
  await game.evaluate((game) => game.remove());
  const second = await visit(first.context(), first.url());
  assert.deepEqual(await seatsIn(second), [0]);
  await game.evaluate((game) => document.body.append(game));
  await sees(first, ELSEWHERE);
  assert.deepEqual(await seatsIn(second), [0]);
});

test('each game of a page has a seat, which is the browser’s with persist and else the tab’s', async () => {
  const server = await start();
  const tag = (code, more = '') =>
    `<memory-game room="${server.rooms}/${code}" players="4" ${more}></memory-game>`;
  const first = await embed(server, tag('kept', 'persist="k"').repeat(2) + tag('plain'));
  const [one, two] = await seatsIn(first);
  assert.deepEqual([one, two].sort(), [0, 1]);
  assert.deepEqual(await seatsIn(await visit(first.context(), first.url())), [one, two, 1]);
  assert.doesNotMatch(await first.evaluate(() => JSON.stringify(localStorage)), /plain/);
});

test('a browser has a seat in each room, and keeps the one that version 0.3 stored', async () => {
  const server = await start();
  const [, stored] = await table([server, server], 'a');
  const page = await stranger(server.app);
  await page.evaluate(
    (seat) => localStorage.setItem('flipdeck.seat:room:Gus', seat),
    `${stored.token} ${server.rooms}/a`,
  );
  const join = async (code) =>
    enter(await visit(page.context(), `${server.app}#/room/${code}`), 'gus');
  await (await connect(server, 'b')).sendDeck();
  for (const code of 'abab') {
    const tab = await join(code);
    assert.equal((await viewOf(tab)).seat, 1, code);
    await tab.close();
  }
});

test('namesakes are told apart, the host’s options are everyone’s, and Home leads back', async () => {
  const { app } = await start();
  const host = await stranger(`${app}#/online/fruit?pairs=2&matched=remove&face-up=1`);
  const link = await open(host, 'Gus');
  const guest = await enter(await stranger(link), 'Gus');
  await sees(guest, 'Gus 2 (you)');
  await tapButton(host, 'Start');
  await viewOf(guest);
  const scores = (page) => page.locator('memory-scoreboard li').allInnerTexts();
  const words = (texts) => texts.map((text) => text.replace(/\s+/g, ' '));
  assert.deepEqual(words(await scores(guest)), ['Gus 0', 'Gus 2 You 0']);

  const home = await visit(guest.context(), app);
  await guest.close();
  await tapButton(home, 'Back to your room: Memory');
  assert.equal((await viewOf(home)).seat, 1);
  const late = await enter(await stranger(link), 'Ada');
  await sees(late, 'You get a seat in the next game.');

  const looks = (await viewOf(host)).cards.map(({ face }) => JSON.stringify(face));
  const order = [...looks.keys()].sort((a, b) => looks[a].localeCompare(looks[b]));
  for (const index of order.slice(0, 2)) await tapCard(host, index);
  for (const page of [host, home, late])
    await page
      .locator('memory-board[removes] [state=matched]')
      .first()
      .waitFor({ state: 'attached' });
  for (const index of order.slice(2)) await tapCard(host, index);
  await sees(host, 'Winner: Gus (you)');
  await sees(home, 'Gus 2 (you)');
  await tapButton(host, 'Play again');
  await tapButton(home, 'Agree');
  await until(async () => (await viewOf(late)).seat === 2);
});

test('Home forgets a room that has closed', async () => {
  const { app } = await start();
  const page = await enter(await stranger(`${app}#/room/none`), 'Gus');
  await sees(page, 'This room has closed');
  await page.waitForFunction(() => !localStorage.getItem('flipdeck.last-room:memory'));
  await tapButton(page, 'Back');
  await sees(page, 'Your decks');
  assert.equal(await page.getByText('Back to your room').count(), 0);
});

test('a watcher who drops while the server is full keeps trying', async () => {
  const server = await start({ limits: { players: { total: 3, each: 3 } } });
  const [host] = await table([server, server], 'full');
  const page = await embed(server, `<memory-game room="${server.rooms}/full"></memory-game>`);
  await seatsIn(page);
  const game = await page.locator('memory-game').elementHandle();
  await game.evaluate((game) => game.remove());
  await until(() => !host.update.line);
  const other = await connect(server, 'full');
  await game.evaluate((game) => document.body.append(game));
  await until(() => server.lines.join().includes('roomsFull'));
  other.socket.terminate();
  assert.deepEqual(await seatsIn(page), [-2]);
});

test('at a table, namesakes are told apart, and a watcher can take the place of one who left', async () => {
  const { app } = await start();
  const host = await stranger(`${app}#/table-online/playing-cards`);
  const link = await open(host, 'Gus');
  const guest = await enter(await stranger(link), 'Gus');
  await guest.locator('.near .name', { hasText: /Gus 2\s*You/ }).waitFor();
  const late = await enter(await stranger(link), 'Ada');
  await sees(late, 'You are watching');
  await guest.close();
  await sees(host, 'Away: Gus 2');
  await tapButton(host, 'More');
  await tapButton(host, 'Rematch');
  await tapButton(host, 'Play with Ada');
  await late.locator('.near .name', { hasText: /Ada\s*You/ }).waitFor();
  await late.locator('.near .deck').tap();
  await host.locator('.far .hand table-card').waitFor();
});

test('a player is told that the server cannot save, and the move counts once it can', async (t) => {
  const server = await start();
  const page = await embed(server, `<memory-game room="${server.rooms}/full"></memory-game>`);
  await seatsIn(page);
  const guest = await connect(server, 'full');
  await until(() => guest.view);
  const writer = new Sqlite(join(server.data, 'rooms.db'));
  t.after(() => writer.close());
  await until(async () => (await viewOf(page)).cards.length);
  writer.exec('BEGIN IMMEDIATE');
  await page.locator('memory-game').evaluate((game) => game.flip(0));
  await sees(page, 'The server cannot save the game');
  writer.exec('ROLLBACK');
  await until(() => guest.view.flips === 1);
});
