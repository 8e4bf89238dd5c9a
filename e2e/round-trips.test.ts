import { strToU8, zipSync } from 'fflate';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LISTS } from '../bench/own/inputs.js';
import { hostRace, raceServer, roomAt, WORDS } from './racer.js';
import { until } from './room-client.js';
import { phone, serve, startServer, stranger, visit } from './site.js';

const LIST = '<dl><dt>Hund<dd>dog<dt>Katze<dd>cat<dt>Maus<dd>mouse</dl>';

/** Opens a page whose network answers no request after its script, or only the first round of them. */
async function afterRoundTrips(count, attributes, content) {
  const site = await serve('dist/embed');
  site.pages['/words.csv'] = 'Hund,dog\nKatze,cat\nMaus,mouse';
  site.pages['/words.txt'] = 'Hund - dog\nKatze - cat\nMaus - mouse';
  site.pages['/words.zip'] = zipSync({ 'words.csv': strToU8(site.pages['/words.csv']) });
  site.pages['/words.xlsx'] = LISTS.xlsx(3).buffer;
  site.pages['/'] = `<!doctype html><link rel="icon" href="data:,">
    <script type="module" src="${site.url}memory-game.js"></script>
    <memory-game ${attributes}>${content}</memory-game>`;
  const context = await phone();
  await context.addInitScript(
    `customElements.whenDefined('memory-game').then(() => setTimeout(() => fetch('/asked')))`,
  );
  const waiting = [];
  await context.route(/lazy-|words\.|asked/, (route) => waiting.push(route));
  const page = await visit(context, site.origin);
  if (!count) return page;
  // Requests are routed in order, so this one comes after all that were made before it.
  const end = () => waiting.findIndex((route) => route.request().url().endsWith('/asked'));
  await until(() => end() >= 0);
  await Promise.all(waiting.slice(0, end()).map((route) => route.continue()));
  return page;
}

for (const [attributes, content, count] of [
  ['', LIST, 0],
  ['face-up', LIST, 1],
  ['persist="a"', LIST, 1],
  ['src="words.csv"', '', 1],
  ['assignment persist="a" lang="de"', LIST, 1],
  ['assignment persist="a" src="words.csv"', '', 1],
  ['hand-in="results" player="Ada" src="words.csv"', '', 1],
  ['src="words.txt"', '', 1],
  ['src="words.zip"', '', 1],
  ['src="words.xlsx"', '', 1],
])
  test(`<memory-game ${attributes}> is playable after round trips: ${count}`, async () => {
    const page = await afterRoundTrips(count, attributes, content);
    await page.locator('memory-card').first().waitFor();
    assert.equal(await page.locator('memory-card').count(), 6);
  });

test('a JSON deck fetches no importer, whatever letters its address has', async () => {
  const site = await serve('dist/embed');
  site.pages['/docs/foods.json'] = '{"cards":[{"face":"Brot"},{"face":"Reis"}]}';
  const scriptsOf = async (attributes) => {
    site.pages['/'] = `<!doctype html><link rel="icon" href="data:,">
      <script type="module" src="${site.url}memory-game.js"></script>
      <memory-game ${attributes}></memory-game>`;
    const page = await stranger(site.origin);
    await page.locator('memory-card').first().waitFor();
    await page.locator('memory-game').evaluate((game) => game.updateComplete);
    return page.requested.filter((address) => address.endsWith('.js')).sort();
  };
  assert.deepEqual(await scriptsOf('src="docs/foods.json"'), await scriptsOf(''));
});

test('a room’s lobby shows after one round trip', async () => {
  const { port } = await startServer();
  const page = await afterRoundTrips(1, `room="ws://127.0.0.1:${port}/rooms/a" player="Ada"`, LIST);
  await page.getByText('Ada (you)').waitFor();
});

test('a race’s lobby shows in a page’s own element after one round trip', async () => {
  const server = await raceServer();
  await hostRace(server, WORDS);
  const page = await afterRoundTrips(1, `room="${roomAt(server)}"`, '');
  await page.locator('.nickname').waitFor();
});

test('a race’s page connects while its script loads, and joins through that socket', async () => {
  const server = await raceServer();
  await hostRace(server, WORDS);
  const page = await (await phone()).newPage();
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  await page.route(/race-page\.js/, async (route) => {
    await page.waitForFunction(() => window.earlySocket?.readyState === WebSocket.OPEN);
    await route.continue();
  });
  await page.goto(`${server.home}r/Class-3`);
  await page.locator('.nickname').waitFor();
  assert.equal(sockets.length, 1);
});
