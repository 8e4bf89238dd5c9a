import assert from 'node:assert/strict';
import { test } from 'node:test';
import { goTo, openApp } from './author.js';
import { winDay } from './family.js';
import { play, records, saved, sees, tapButton, tapCard, viewOf } from './player.js';
import { installed, INSTALLING, phone, serve, visit } from './site.js';

const UTC = { timezoneId: 'UTC' };
const NEW_YEAR = '🐸 🍄 🦉 🦊 🐻 🦉 🍁 🍁 🐸 🦋 🦔 🦔 🦊 🍄 🐻 🦋';

const boardIn = ({ revealed }) =>
  revealed.cards.map(({ face }) => face.image.slice('emoji:'.length)).join(' ');

test('a date has one board, in any language and time zone', async () => {
  const east = await openApp('', { locale: 'ar', timezoneId: 'Pacific/Auckland' });
  assert.equal(boardIn(await winDay(east, '2026-12-31T12:00Z')), NEW_YEAR);
  const west = await openApp('', { timezoneId: 'Pacific/Honolulu' });
  assert.equal(boardIn(await winDay(west, '2027-01-02T09:00Z')), NEW_YEAR);
});

test('the streak grows, is shared, outlasts a clock set back, and ends without a word', async () => {
  const page = await openApp('', { ...UTC, permissions: ['clipboard-read', 'clipboard-write'] });
  await winDay(page, '2027-01-01T23:00Z');
  const { moves } = await winDay(page, '2027-01-02T08:00Z');
  await sees(page, '2 days running');
  await tapButton(page, 'Share');
  await sees(page, 'Copied.');
  assert.deepEqual((await page.evaluate('navigator.clipboard.readText()')).split('\n'), [
    'Flipdeck · Today’s board · 2027-01-02',
    `⭐⭐⭐ ${moves} moves`,
    '🔥 2 days running',
    page.url(),
  ]);

  await goTo(page, '#/');
  for (const [time, line] of [
    ['2027-01-01T12:00Z', 'Today’s board · 2 days running'],
    ['2027-01-03T12:00Z', 'Today’s board · 2 days running'],
    ['2027-01-04T12:00Z', 'Today’s board'],
  ]) {
    await page.clock.setFixedTime(new Date(time));
    await page.reload();
    await saved(page);
    await page.getByText(line, { exact: true }).waitFor();
  }
});

test('a board that midnight and a reload interrupt counts for its own day', async () => {
  const page = await openApp('', UTC);
  await page.clock.setFixedTime(new Date('2027-01-01T23:59Z'));
  await goTo(page, '#/today');
  await play(page, 2);
  await sees(page, /Today’s board · \d+ moves/);
  assert.equal(await page.getByRole('button', { name: 'Restart' }).count(), 0);
  await saved(page);
  await page.clock.setFixedTime(new Date('2027-01-02T00:01Z'));
  await page.reload();
  assert.equal((await viewOf(page)).found, 2);
  assert.equal(boardIn(await play(page)), NEW_YEAR);
  await sees(page, /Friday,? 1 January 2027/);
  await winDay(page, '2027-01-02T00:05Z');
  await sees(page, '2 days running');
});

test('a replay and a second tab leave the first result as it is', async () => {
  const page = await openApp('#/today');
  const other = await visit(page.context(), page.url());
  await viewOf(other);
  const { moves } = await play(page);
  await tapButton(page, 'Play again, just for fun');
  await play(page);
  await sees(page, 'Your first game counts.');
  assert.deepEqual(
    (await records(page, 'results')).map((result) => result.moves),
    [moves],
  );
  await other.bringToFront();
  await other.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  for (const tab of [other, page]) await tab.getByText(`${moves} moves`, { exact: true }).waitFor();
});

test('the board and Little ones have their pictures offline, on a first use', async () => {
  const site = await serve();
  const page = await visit(await phone(INSTALLING), site.url);
  await installed(page);
  site.stop();
  for (const screen of ['#/today', '#/little']) {
    await goTo(page, screen);
    await page.reload();
    await viewOf(page);
    await tapCard(page, 0);
    const picture = page.locator('memory-card img');
    await picture.waitFor();
    assert.match(await picture.evaluate((one) => one.decode().then(() => one.src)), /^http/);
  }
});
