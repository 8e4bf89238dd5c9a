import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { enterAs, sees, tapButton, tapCard, viewOf } from './player.js';
import { hostRace, matchWords, raceServer, roomAt, teach, WORDS as DECK } from './racer.js';
import { phone, serve } from './site.js';

const WORDS = '<dl><dt>Hund<dd>dog<dt>Katze<dd>cat</dl>';
const ROOM = 'room="ws://HOST/rooms/nobody"';

/** A page whose requests for `blocked` fail, until `page.unrouteAll()`. It notes its game's errors. */
async function cutOff(tag, attributes, content = '', blocked = '**/lazy-*') {
  const site = await serve();
  site.pages['/words.csv'] = 'Hund,dog\nKatze,cat';
  site.pages['/'] = `<!doctype html><meta name="viewport" content="width=device-width">
    <script>
      var errors = [];
      for (const game of ['memory', 'puzzle', 'table'])
        addEventListener(game + '-error', ({ detail }) => errors.push(detail.message));
    </script>
    <script type="module" src="${site.url}embed/${tag}.js"></script>
    <${tag} ${attributes.replace('HOST', new URL(site.url).host)}>${content}</${tag}>`;
  const page = await (await phone()).newPage();
  await page.route(blocked, (route) => route.abort());
  await page.goto(site.origin);
  return page;
}

for (const [tag, attributes, content, after] of [
  ['memory-game', 'assignment', WORDS, 'Round 1 of 1'],
  ['memory-game', 'src="words.csv"', '', '0 / 2'],
  ['memory-game', ROOM, '', /Connecting|does not answer/],
  ['card-table', ROOM, '', /Connecting|does not answer/],
]) {
  test(`<${tag} ${attributes}> without its chunks is no other game, says why, and tries again`, async () => {
    const page = await cutOff(tag, attributes, content);
    await sees(page, 'A part of the game could not be loaded');
    assert.match((await page.evaluate('errors')).join(), /could not be loaded/);
    assert.equal(await page.locator(tag).evaluate(({ view }) => view.phase), 'waiting');
    await tapButton(page, 'Try again');
    await sees(page, 'Reload the page');
    await page.unrouteAll();
    await tapButton(page, 'Try again');
    await sees(page, after);
  });
}

test('a hint that cannot be fetched says so, and comes when the network is back', async () => {
  const page = await cutOff('picture-puzzle', '');
  await tapButton(page, 'Hint');
  await sees(page, 'A part of the game could not be loaded');
  await page.unrouteAll();
  await tapButton(page, 'Hint');
  await page.locator('puzzle-tile[hinted]').first().waitFor();
});

test('a deck that could not be fetched is tried again', async () => {
  const page = await cutOff('memory-game', 'src="words.csv"', '', '**/words.csv');
  await sees(page, '“words.csv” could not be loaded');
  await page.unrouteAll();
  await tapButton(page, 'Try again');
  assert.equal((await viewOf(page)).pairs, 2);
});

for (const [tag, piece] of [
  ['memory-game', 'memory-card'],
  ['picture-puzzle', 'puzzle-tile'],
  ['card-table', '.spot.deck'],
]) {
  test(`<${tag}> plays on without a part, says so, and fetches it when the network is back`, async () => {
    const page = await cutOff(tag, 'lang="de"');
    await sees(page, 'A part of the game could not be loaded');
    await page.locator(piece).first().tap();
    await page.unrouteAll();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await page.locator('[part=game][lang=de]').waitFor();
    await page.getByRole('alert').waitFor({ state: 'hidden' });
  });
}

test("a table's picture whose download failed is fetched again", async () => {
  const page = await cutOff(
    'card-table',
    '',
    '<img src="some/path/icon-192.png">',
    '**/icon-192.png',
  );
  await page.locator('card-table').evaluate((table) => table.draw());
  await page.locator('table-card img[hidden]').waitFor({ state: 'attached' });
  await page.unrouteAll();
  await page.locator('table-card img').first().waitFor();
});

test('a picture whose download failed is fetched again while it shows', async () => {
  const pictures = '<img src="some/path/icon-192.png"><img src="some/path/icon-192.png?2">';
  const page = await cutOff('memory-game', '', pictures, '**/icon-192.png*');
  await tapCard(page, 0);
  await sees(page, /icon-192\.png.*could not be loaded/);
  await page.unrouteAll();
  await page.locator('memory-card img').waitFor();
});

/** Its name is a hash, so it is known by the tag that it registers. */
const isResultFile = ({ pathname }) =>
  pathname.includes('/embed/lazy-') &&
  readFileSync(`dist/embed/${basename(pathname)}`, 'utf8').includes('"memory-result":');

async function isWarnedOnly(page) {
  await sees(page, 'A part of the game could not be loaded');
  assert.equal(await page.getByText('This game cannot start').count(), 0);
}

test("a race's lobby goes on without the result's file, which is there at the end", async () => {
  const server = await raceServer();
  const host = await hostRace(server, DECK, 'names total="2"');
  const page = await cutOff('memory-game', `room="${roomAt(server)}"`, '', isResultFile);
  await isWarnedOnly(page);
  await enterAs(page, 'Ada', 'Join');
  await sees(host, 'Ada');
  await page.unrouteAll();
  await teach(host, (race) => race.start());
  await matchWords(page);
  await page.locator('memory-result [part=dialog]').waitFor();
});

test("homework asks for a name without the result's file", async () => {
  const page = await cutOff('memory-game', 'assignment hand-in="marks"', WORDS, isResultFile);
  await isWarnedOnly(page);
  await enterAs(page, 'Ada', 'Start');
  assert.equal((await viewOf(page)).pairs, 2);
});
