import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { resultAddress, resultLink } from '../src/play/result-link.js';
import { deckOf, download, goTo, icon, openApp, paste, stored, wordList } from './author.js';
import { playAs } from './deck-page.js';
import { attemptAt, call } from './homework-client.js';
import { play, records, sees, tapAnew, tapButton, tapCard, tapLink, viewOf } from './player.js';
import { FIVE, namesOn } from './pupil.js';
import { KEY, serverFor, until } from './room-client.js';
import { afterTest, HOME_NETWORK, stranger, visit } from './site.js';
import { gridOn, homeOf, linkOn, publishDeck, teacherAt, toHomework } from './teacher.js';

const HANDED_IN = /^\s*Handed in\s*$/;
const CLASS = { Ada: [], Bo: ['Hund', 'Katze'], '=Cy<b>': ['Hund', 'Maus'] };
const GRID = [
  'Pupil First Best Esel Hund Katze Kuh Maus',
  '=Cy<b> 60% 60% ✓ ✕ ✓ ✓ ✕',
  'Ada 100% 100% ✓ ✓ ✓ ✓ ✓',
  'Bo 60% 60% ✓ ✕ ✕ ✓ ✓',
];

const deckFrom = (lines, separator = ' - ') => ({
  cards: lines.map((line) => line.split(separator)).map(([face, match]) => ({ face, match })),
});
const DECK = deckFrom(FIVE.split('\n'));

/** The whole way from the home screen: a pasted list, its deck's page, and Homework. */
async function pasteList(page) {
  await sees(page, 'Your decks');
  await paste(page, FIVE);
  await page.getByLabel('Title').fill('Tiere');
  await tapButton(page, 'Save and play');
  await viewOf(page);
  await goTo(page, '#/');
  await tapLink(page, /^Tiere/);
  await tapLink(page, 'Homework');
}

/** Plays in a profile of its own, and takes the two words for a pair. */
async function doHomework(link, name, mistaken) {
  const page = await stranger(link);
  await page.getByLabel('Your name').fill(name);
  await tapButton(page, 'Start');
  const view = await viewOf(page);
  for (const word of mistaken) await tapCard(page, namesOn(view).indexOf(word));
  await play(page);
  return page;
}

const handIn = (server, link, attempt) =>
  call(server, 'POST', `/decks/${link.split('/').at(-1)}/results`, '', JSON.stringify(attempt));

async function restoredFrom(page, url) {
  await goTo(page, '#/library');
  const backup = await download(page, 'Back up now');
  const other = await stranger(`${url}#/library`);
  await other.getByLabel('Restore').setInputFiles(backup);
  await sees(other, 'Restored 1 deck');
  return other;
}

test('with a server, a pasted list becomes a report of three pupils', async (t) => {
  const server = await serverFor(t);
  const page = await teacherAt(server);
  assert.ok(!page.url().includes(KEY));
  await tapButton(page, 'Done');
  await pasteList(page);
  const link = await publishDeck(page);
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/d\/\w+$/);
  await sees(page, 'Start it again with --host');
  await page.getByRole('img', { name: 'QR code' }).first().waitFor();
  await tapLink(page, /^Report/);
  await sees(page, 'No results yet');

  for (const [name, mistaken] of Object.entries(CLASS))
    await sees(await doHomework(link, name, mistaken), HANDED_IN);
  await page.bringToFront();
  await sees(page, '3 handed in · average 73%');
  assert.deepEqual(await gridOn(page), GRID);
  assert.match(await page.locator('class-report ol').innerText(), /^Hund · dog\s+2 of 3 missed/);

  const csv = readFileSync(await download(page, 'CSV'), 'utf8').split('\r\n');
  assert.match(csv[0], /"Pupil","First grade","Best grade","Attempts",.*"Seconds","Hund · dog"/);
  assert.match(csv[1], /^"'=Cy<b>","60","60","1","[\d-]+ [\d:]+","\d+","0",/);

  await tapButton(page, 'Practise the hard ones');
  await sees(page, 'Tiere: the hard ones');
  await playAs(page);
  await viewOf(page);
  const hard = (await deckOf(page)).cards.map(({ face, match }) => `${face.text} ${match.text}`);
  assert.deepEqual(hard.sort(), ['Hund dog', 'Katze cat', 'Maus mouse']);
  await goTo(page, '#/');
  await sees(page, '3 handed in');
});

test('with no server, a pasted list becomes the same report, from links and a chat', async () => {
  const page = await openApp();
  const [home] = page.url().split('#');
  await pasteList(page);
  const link = await linkOn(page);
  await sees(page, 'Pupils cannot open this link');
  const file = pathToFileURL(await download(page, /^One HTML file/)).href;
  const links = [];
  for (const [name, mistaken] of Object.entries(CLASS)) {
    const pupil = await doHomework(name === 'Bo' ? file : link, name, mistaken);
    links.push(await pupil.getByLabel('Result link', { exact: true }).inputValue());
  }
  const [ada, bo, cy] = links;

  await page.bringToFront();
  await page.goto(ada);
  await sees(page, '1 result added.');
  const foreign = resultLink(resultAddress(home, 'other-class'), attemptAt(DECK, 1));
  const chat = `[9:01] Ada: ${ada}\n[9:02] Bo: done! ${bo}.\n${bo}\nCy: (${cy})\n${cy.slice(0, -9)}\n${foreign}`;
  await page.getByLabel('Paste result links').fill(chat);
  await sees(page, '2 results added. 2 were repeats.');
  await sees(page, '1 link is cut short');
  await sees(page, '1 link is for homework that was not set in this browser');
  await sees(page, '3 handed in · average 73%');
  assert.deepEqual(await gridOn(page), GRID);

  await tapButton(page, 'Bo');
  await tapButton(page, /^Delete the result/);
  await tapButton(page, 'Delete');
  await sees(page, '2 handed in');
  await goTo(page, '#/');
  await sees(page, '2 handed in');
  await paste(page, chat);
  await sees(page, '4 were repeats.');

  const other = await restoredFrom(page, home);
  await tapLink(other, /2 handed in/);
  await sees(other, '2 handed in · average 80%');
  await other.goto(bo);
  await sees(other, '3 handed in');
  assert.deepEqual(await gridOn(other), GRID);
  await sees(await stranger(ada), 'send the link to your teacher');
});

test('a result link that is pasted while another is being stored is collected too', async () => {
  const page = await openApp();
  const [home] = page.url().split('#');
  await pasteList(page);
  await linkOn(page);
  await tapButton(page, 'Copy link');
  const { id, deckId } = await until(async () => (await records(page, 'assigned'))[0]);
  const links = [1, 2].map((pupil) => resultLink(resultAddress(home, id), attemptAt(DECK, pupil)));
  await goTo(page, `#/class/${deckId}`);
  // Another transaction keeps the store busy.
  await page.evaluate(`new Promise((begun) => {
    indexedDB.open('flipdeck').onsuccess = ({ target }) => {
      const store = target.result.transaction('handIns', 'readwrite').objectStore('handIns');
      const hold = () => window.isFree || (store.count().onsuccess = hold);
      begun(void hold());
    };
  })`);
  const field = page.getByLabel('Paste result links');
  await field.fill(links[0]);
  await field.fill(links.join(' '));
  await page.evaluate('window.isFree = true');
  await sees(page, '2 handed in');
  assert.equal(await field.inputValue(), '');
});

test('an edit goes to the same link, and the report outlives the bin, a backup and this device', async (t) => {
  const server = await serverFor(t);
  const page = await teacherAt(server);
  const id = await toHomework(page, FIVE);
  const link = await publishDeck(page);
  await handIn(server, link, attemptAt(DECK, 1, [0]));
  await page.reload();
  await linkOn(page);
  assert.equal(await page.getByText('have changed since').count(), 0);

  await goTo(page, `#/edit/${id}`);
  await page.getByLabel('Word 1', { exact: true }).fill('Köter');
  await stored(page);
  await tapButton(page, 'Hand out');
  await tapButton(page, 'Publish the changes');
  await sees(page, 'The link and its results stay the same');
  assert.equal(await page.getByText('have changed since').count(), 0);
  assert.equal(await linkOn(page), link);
  const deck = await (await fetch(`${link.replace('/d/', '/decks/')}/deck.json`)).json();
  await handIn(server, link, attemptAt(deck, 2));

  await goTo(page, '#/library');
  await tapButton(page, 'Actions: Tiere');
  await tapButton(page, 'Delete');
  await tapButton(page, 'Undo');
  await tapLink(page, /Tiere Published/);
  await sees(page, '2 handed in');
  const grid = [
    'Pupil First Best Esel Hund Katze Köter Kuh Maus',
    'Pupil 1 75% 75% ✓ ✕ ✓ – ✓ ✓',
    'Pupil 2 75% 75% ✓ – ✓ ✓ ✓ ✓',
  ];
  assert.deepEqual(await gridOn(page), grid);

  await tapButton(page, /^Teacher’s link/);
  const teachersLink = await linkOn(page);
  assert.ok(!teachersLink.includes(KEY));
  await sees(await stranger(`${teachersLink}x`), 'Only the teacher');
  const phone = await stranger(teachersLink);
  await sees(phone, '2 handed in');
  assert.ok(!phone.url().includes('owner'));
  assert.deepEqual(await gridOn(phone), grid);
  await tapButton(phone, 'Pupil 1');
  await tapButton(phone, /^Delete the result/);
  await tapButton(phone, 'Delete');
  await sees(phone, '1 handed in');

  await page.bringToFront();
  const other = await restoredFrom(page, homeOf(server));
  await goTo(other, `#/class/${id}`);
  await sees(other, '1 handed in');
  await tapButton(other, /^Unpublish/);
  await tapButton(other, 'Cancel');
  assert.equal((await fetch(link)).status, 200);
  await tapButton(other, /^Unpublish/);
  await tapButton(other, 'Delete it all');
  await sees(other, 'No homework is set');
  assert.equal((await fetch(link)).status, 404);

  await page.bringToFront();
  await goTo(page, `#/share/${id}?for=homework`);
  await sees(page, 'has been taken down');
});

test('a static app names a server and its key, and publishes pictures at an address for pupils', async (t) => {
  const server = await serverFor(t);
  const page = await openApp();
  const shared = `http://${HOME_NETWORK}:${server.port}/`;
  // As a server answers that listens on its network too.
  await page.route('**/key', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, ...(response.ok() && { json: { network: [shared] } }) });
  });
  // A request may still be on its way when the test ends.
  afterTest(() => page.unrouteAll({ behavior: 'ignoreErrors' }));
  await toHomework(page, [icon('fox.png'), icon('owl.png', 'icon-512')]);
  await sees(page, 'Send a file, or use a server');
  await tapLink(page, /^Server/);
  await page.getByLabel('Server’s address').fill(`127.0.0.1:${server.port}`);
  await page.getByLabel('Key').fill('another-key');
  await tapButton(page, 'Connect');
  await sees(page, 'needs this server’s key');
  await page.getByLabel('Key').fill(KEY);
  await tapButton(page, 'Connect');
  await tapButton(page, 'Done');

  await page.getByRole('button', { name: 'Publish' }).dblclick();
  const link = await linkOn(page);
  assert.ok(link.startsWith(`${shared}d/`), link);
  assert.equal((await records(page, 'assigned')).length, 1);
  const pupil = await doHomework(link, 'Ada', []);
  await sees(pupil, HANDED_IN);
  assert.equal(new Set(pupil.requested.filter((url) => url.includes('/media/'))).size, 2);
  await page.bringToFront();
  await tapLink(page, /^Report/);
  await sees(page, '1 handed in');
  assert.match((await gridOn(page))[0], /fox owl$/);
});

test('a wrong key link replaces no key, and the server’s own links can be pasted', async (t) => {
  const server = await serverFor(t);
  const page = await openApp('#/key/not-for-this-host');
  await sees(page, 'No Flipdeck server answers');
  assert.equal(await page.getByRole('button', { name: 'Forget the key' }).count(), 0);

  await page.goto(homeOf(server));
  await sees(page, 'Your decks');
  await paste(page, `${homeOf(server)}#/key/${KEY}`);
  await sees(page, 'You can publish homework');
  await goTo(page, '#/key/another-key');
  await sees(page, 'needs this server’s key');
  await toHomework(page, FIVE);
  const link = await publishDeck(page);
  await tapLink(page, /^Report/);
  await tapButton(page, /^Teacher’s link/);
  const teachersLink = await linkOn(page);

  const other = await stranger(homeOf(server));
  await sees(other, 'Your decks');
  await paste(other, `For Friday: ${link}.`);
  await sees(other, 'Your name');
  await paste(other, `(${teachersLink})`);
  await sees(other, 'No results yet');
});

/** Opens the Server screen anew, and gives its check of the stored key, which has no answer yet. */
async function slowKeyCheck(page) {
  const checks = [];
  await page.route('**/key', (route) => checks.push(route) > 1 && route.continue());
  await page.reload();
  return until(() => checks[0]);
}

test('Connect does not wait for a stored server that gives no answer', async (t) => {
  const [gone, next] = [await serverFor(t), await serverFor(t)];
  const page = await teacherAt(gone);
  await slowKeyCheck(page);
  await page.locator('[name=key]').fill(`${homeOf(next)}#/key/${KEY}`);
  await tapButton(page, 'Connect');
  await sees(page, 'You can publish homework');
  await toHomework(page, FIVE);
  await sees(page, `127.0.0.1:${next.port}`);
});

test('a key that is forgotten while its server is asked stays forgotten', async (t) => {
  const page = await teacherAt(await serverFor(t));
  // The answer is in the page's hands once it is read, and a timer then runs after all that follows from it.
  await page.addInitScript(`{
    const read = Response.prototype.json;
    window.answered = new Promise((resolve) => {
      Response.prototype.json = function () {
        return read.call(this).finally(() => this.url.endsWith('/key') && setTimeout(resolve));
      };
    });
  }`);
  const check = await slowKeyCheck(page);
  await tapButton(page, 'Forget the key');
  await check.continue();
  await page.evaluate('answered');
  assert.equal(await page.getByRole('button', { name: 'Forget the key' }).count(), 0);
  assert.ok(!(await page.evaluate('JSON.stringify(localStorage)')).includes(KEY));
});

test('a report’s CSV suits a German spreadsheet', async (t) => {
  const server = await serverFor(t);
  const page = await teacherAt(server);
  await toHomework(page, FIVE);
  await handIn(server, await publishDeck(page), attemptAt(DECK, 1, [0]));
  await tapLink(page, /^Report/);
  await sees(page, '1 handed in');
  await page.evaluate(() => Object.defineProperty(navigator, 'language', { value: 'de-DE' }));
  const csv = readFileSync(await download(page, 'CSV'), 'utf8').split('\r\n');
  assert.match(csv[1], /^"Pupil 1";"75";"75";"1";/);
});

test('a report that cannot be fetched does not say that nobody has handed in', async (t) => {
  const server = await serverFor(t);
  const page = await teacherAt(server);
  await toHomework(page, FIVE);
  await handIn(server, await publishDeck(page), attemptAt(DECK, 1));
  await page.route('**/decks/*/report*', (route) => route.abort());
  await tapLink(page, /^Report/);
  await sees(page, 'No Flipdeck server answers');
  assert.equal(await page.getByText('No results yet').count(), 0);
});

test('an edit in a second tab is in what the first one publishes', async (t) => {
  const server = await serverFor(t);
  const page = await teacherAt(server);
  const id = await toHomework(page, FIVE);
  await sees(page, 'Publish this deck');
  const other = await visit(page.context(), `${homeOf(server)}#/edit/${id}`);
  await other.getByLabel('Title').fill('Haustiere');
  await stored(other);
  await other.close();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await sees(page, 'Haustiere');
  const code = (await publishDeck(page)).split('/').at(-1);
  const deck = await (await call(server, 'GET', `/decks/${code}/deck.json`)).json();
  assert.equal(deck.title, 'Haustiere');
});

test('a long report shows more as it scrolls, and prints every pupil', async (t) => {
  const server = await serverFor(t);
  const page = await teacherAt(server);
  const lines = wordList(100);
  await toHomework(page, lines.join('\n'));
  const link = await publishDeck(page);
  const deck = deckFrom(lines, '\t');
  for (let pupil = 1; pupil <= 40; pupil++)
    await handIn(server, link, attemptAt(deck, pupil, [pupil]));
  await tapLink(page, /^Report/);
  await sees(page, '40 handed in');
  const rows = page.locator('class-grid tbody tr');
  const before = await rows.count();
  assert.ok(before < 40);

  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  assert.equal(await rows.count(), 40);
  assert.match(await rows.last().innerText(), new RegExp(lines[40].replace('\t', ' · ')));
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));

  await page.locator('class-grid .button').scrollIntoViewIfNeeded();
  await rows.nth(before).waitFor();
  const heads = page.locator('class-grid .word');
  assert.ok((await heads.count()) < 100);
  await page.setViewportSize({ width: 360, height: 700 });
  const grid = await page.locator('class-grid').boundingBox();
  const cut = await heads.nth(3).boundingBox();
  const shown = (grid.x + grid.width - cut.x) / cut.width;
  assert.ok(shown > 0.3 && shown < 0.7, `${shown} of the fourth column shows`);
  await until(async () => {
    await heads.last().scrollIntoViewIfNeeded();
    return (await heads.count()) === 100;
  });
  assert.equal(await rows.last().locator('.right, .wrong').count(), 100);
  await page.waitForResponse(
    (answer) => answer.url().includes('/report?') && answer.status() === 204,
  );
  await sees(page, '40 handed in');
  await page.context().setOffline(true);
  await sees(page, 'No Flipdeck server answers');
  await tapAnew(page.getByRole('button', { name: 'Pupil 1', exact: true }));
  await page.getByRole('dialog', { name: 'Pupil 1' }).waitFor();
});
