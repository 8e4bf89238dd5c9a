import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ANIMALS, makeDeck, openApp } from './author.js';
import { sees, tapCard, viewOf } from './player.js';
import { phone, serve, visit } from './site.js';

/** The app's modules look at the window as they load. */
async function readRoutes() {
  const window = { addEventListener() {}, navigator: {}, location: new URL('https://app.test/') };
  const missing = Object.keys(window).filter((name) => !(name in globalThis));
  for (const name of missing) globalThis[name] = window[name];
  const { ROUTES } = await import('../src/app/routes.js');
  for (const name of missing) Reflect.deleteProperty(globalThis, name);
  return ROUTES;
}

/** For each route: an address, a text of its screen, and the tab's title. DECK is in the library. */
const EXAMPLES = [
  ['#/', 'Your decks', ''],
  ['#/deck/DECK', 'For a class', 'Pets'],
  ['#/today', '0 moves', 'Today’s board'],
  ['#/little', 'Little ones', 'Little ones'],
  ['#/words', 'I speak', 'Learn words'],
  ['#/results', 'Finish a game', 'Results'],
  ['#/results/DECK?pairs=3', 'Finish a game', 'Pets · Results'],
  ['#/library', 'No backup yet', 'Library'],
  ['#/new', 'Paste or type', 'New deck'],
  ['#/edit/DECK', 'Add pair', 'Pets · Edit'],
  ['#/share/DECK', 'Copy link', 'Pets · Hand out'],
  ['#/share/DECK?for=homework', 'SCORM', 'Pets · Hand out'],
  ['#/share/DECK?for=site', 'Live preview', 'Pets · Hand out'],
  ['#/class/DECK', 'No results yet', 'Pets · Report'],
  ['#/host/DECK', 'A race needs a Flipdeck server', 'Pets · Live race'],
  ['#/projector/DECK', 'Open the race', 'Pets · Live race'],
  ['#/round/gone', 'nothing at this address', ''],
  ['#/join', 'six digits', 'Join a race'],
  ['#/result/other.abc', 'cut short', ''],
  ['#/report/some-code?owner=token', 'No Flipdeck server answers', ''],
  ['#/server', 'Whoever runs the server', ''],
  ['#/key/some-key', 'No Flipdeck server answers', ''],
  ['#/share/scenes?for=site', 'In place', 'Hand out'],
  ['#/print/DECK', 'Card size', 'Pets · Print'],
  ['#/memory/DECK', '0 / 3', 'Pets'],
  ['#/homework/DECK?for=a', 'Your name', 'Pets · Homework'],
  ['#/puzzle/scenes', 'Your photo', 'Picture puzzle'],
  ['#/table', 'Hand limit', 'Card table'],
  ['#/table/DECK', 'Tap the deck', 'Pets · Card table'],
  ['#/online/DECK?pairs=3', 'Open a room', 'Pets · Play online'],
  ['#/room/some-code', 'Your name', ''],
  ['#/table-online/DECK', 'Open a room', 'Pets · Play online'],
  ['#/table-room/some-code', 'Your deck', ''],
];

/** A game fetches its own parts when it needs them, and so does a challenge its sheet. */
async function unregistered(page) {
  const tags = await page
    .locator(':not(:defined)')
    .evaluateAll((all) => all.map((one) => one.localName));
  return tags.filter((tag) => !/^(memory-|puzzle-|table-|link-sheet$)/.test(tag));
}

test('every route opens its screen as the first of a visit, with all its elements', async () => {
  const names = new Set(EXAMPLES.map(([address]) => address.split('/')[1]));
  assert.deepEqual([...names].sort(), (await readRoutes()).map(({ name }) => name).sort());

  const author = await openApp();
  await makeDeck(author, ANIMALS, { title: 'Pets' });
  const [, app, deck] = /(.*)#\/memory\/([^?]+)/.exec(author.url());
  for (const [address, text, title] of EXAMPLES) {
    const page = await visit(author.context(), app + address.replace('DECK', deck));
    await sees(page, text);
    const whole = title ? `${title} · Flipdeck` : 'Flipdeck';
    await page.waitForFunction((whole) => document.title === whole, whole);
    assert.deepEqual(await unregistered(page), [], address);
    await page.close();
  }
});

test('a route says so if its deck is not there', async () => {
  const home = await openApp();
  for (const [address] of EXAMPLES.filter(([address]) => address.includes('DECK'))) {
    const page = await visit(home.context(), home.url() + address);
    await sees(page, 'nothing at this address');
    await page.close();
  }
});

test('a link to a memory game waits for no script that its page does not name, nor for the sentences of errors', async () => {
  const site = await serve();
  const html = readFileSync('dist/app/index.html', 'utf8');
  const context = await phone();
  // Sounds and effects may be asked for. Here they never come, and the game must play all the same.
  await context.route(/assets\/.*\.js$/, (route) => {
    const [script] = /assets\/.*/.exec(route.request().url());
    if (html.includes(script)) return route.continue();
  });
  const page = await visit(context, `${site.url}#/memory/animals`);
  await tapCard(page, 0);
  assert.equal((await viewOf(page)).flips, 1);
  const scripts = site.requests.flatMap((path) => /assets\/.*\.js$/.exec(path) ?? []);
  assert.ok(scripts.length > 0);
  for (const script of scripts)
    assert.ok(!readFileSync(`dist/app/${script}`, 'utf8').includes('The deck is empty'), script);
});
