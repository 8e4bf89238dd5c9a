import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { download, goTo, makeDeck, openApp } from './author.js';
import { records, sees, tapAnew, tapButton, tapLink } from './player.js';
import { admit, inPhase, pastCountdown, PROJECTOR, raceOn, untilRace } from './projector.js';
import { wordsFor } from './race-client.js';
import { serverFor, until } from './room-client.js';
import { holdBack, HOME_NETWORK, stranger, visit } from './site.js';
import { gridOn } from './teacher.js';

const LIST = wordsFor(4)
  .cards.map(({ face, match }) => `${face}\t${match}`)
  .join('\n');

test('on a classroom’s plain HTTP, a race outlasts Back and a closed tab, and its report is kept', async (t) => {
  const server = await serverFor(t);
  const home = `http://${HOME_NETWORK}:${server.port}/`;
  const first = await stranger(home, PROJECTOR);
  await makeDeck(first, LIST, { title: 'Unit 3' });
  const [, id] = /#\/\w+\/([^?]+)/.exec(first.url());
  await goTo(first, `#/deck/${id}`);
  await tapLink(first, 'Live race');
  await tapButton(first, 'Open the race');
  const [quick, slow] = await admit(first, server, ['', '']);
  await sees(first, `${HOME_NETWORK}:${server.port}/join`);
  const { pin, players } = await raceOn(first);

  await first.goBack();
  await first.getByLabel('Teams').selectOption('2');
  await tapLink(first, 'Back to the race');
  await untilRace(first, ({ teams }) => teams === 2);
  await tapButton(first, 'Start');
  await pastCountdown(first, server);
  await first.goBack();
  await sees(first, 'Back to the race');
  assert.equal(await first.getByText('Open a new race').count(), 0);

  const page = await visit(first.context(), home);
  await first.close();
  await quick.find();
  await slow.play(slow.two(false));
  await tapLink(page, 'Back to your room: Live race');
  await inPhase(page, 'playing');
  assert.equal((await raceOn(page)).pin, pin);
  await page.locator('memory-race').evaluate((race) => race.end());
  await until(async () => (await records(page, 'rounds')).length);
  await page.reload();
  await tapLink(page, 'Report');
  await sees(page, '2 pupils · average 50%');
  const grid = await gridOn(page);
  assert.ok(grid.includes(`${players[0].name} 100% 100% ✓ ✓ ✓ ✓`), grid.join('\n'));
  const csv = readFileSync(await download(page, 'CSV'), 'utf8');
  assert.ok(players.every(({ name }) => csv.includes(name)) && csv.includes('WORD-3.'));

  await page.goBack();
  await tapButton(page, 'Close race');
  await tapAnew(page.getByRole('dialog').getByRole('button', { name: 'Close race' }));
  await sees(page, 'Open the race');
  assert.equal(await page.getByRole('link', { name: /2 pupils/ }).count(), 1);

  await goTo(page, '#/library');
  const backup = await download(page, 'Back up now');
  const other = await openApp('#/library');
  await other.getByLabel('Restore').setInputFiles(backup);
  await other.locator('backup-panel .report:not(:empty)').waitFor();
  await goTo(other, `#/host/${id}`);
  await tapLink(other, /2 pupils/);
  await sees(other, 'Hardest');
  assert.deepEqual(await gridOn(other), grid);
  await tapButton(other, 'Practise the hard ones');
  await sees(other, 'Unit 3: the hard ones');
  await other.goBack();
  await tapButton(other, 'Delete this report');
  await tapButton(other, 'Delete');
  await sees(other, 'Open the race');
  assert.deepEqual(await records(other, 'rounds'), []);
});

test('an app with no server says what a race needs, and takes one that is named', async (t) => {
  const server = await serverFor(t);
  const page = await openApp('#/host/animals');
  await sees(page, 'A race needs a Flipdeck server');
  const field = page.getByLabel('Server’s address');
  await field.fill(new URL(page.url()).host);
  await tapButton(page, 'Open the race');
  await sees(page, 'No Flipdeck server answers at');
  await field.fill(`127.0.0.1:${server.port}`);
  await tapButton(page, 'Open the race');
  await untilRace(page, ({ total }) => total === 24);
  await sees(page, `127.0.0.1:${server.port}/join`);

  // The next race is opened before the app has found that it has no server of its own.
  await goTo(page, '#/');
  const answer = await holdBack(page, '**/some/path/health');
  await goTo(page, '#/host/fruit');
  await tapButton(page, 'Open the race');
  answer();
  await sees(page, `127.0.0.1:${server.port}/join`);
});
