import axe from 'axe-core';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { launchFlipdeck } from '../scripts/processes.js';
import { parseDeck } from '../src/deck/parse.js';
import { packDeck } from '../src/export/link.js';
import { resultsIn } from '../src/play/result-link.js';
import { publish } from './homework-client.js';
import { play, saved, sees, tapButton, tapLink, viewOf } from './player.js';
import { FARM, finish, giveName, miss, namesOn } from './pupil.js';
import { until } from './room-client.js';
import {
  afterTest,
  HOME_NETWORK,
  installed,
  INSTALLING,
  phone,
  scratchFolder,
  serve,
  stranger,
  visit,
} from './site.js';

const HANDED_IN = /^\s*Handed in\s*$/;

/** Homework on a server of its own, which a test can kill and start again. */
async function setHomework(upload = {}, host = '127.0.0.1') {
  const args = ['--data', scratchFolder()];
  let server = await launchFlipdeck(args);
  afterTest(() => server.stop());
  const [, key] = await printed(server, /#\/key\/([\w-]+)/);
  const homework = await publish(server, { deck: FARM, options: { pairs: 3 }, ...upload }, key);
  const app = `http://${host}:${server.port}/`;
  return Object.assign(homework, {
    app,
    link: `${app}d/${homework.code}`,
    kill: () => server.stop(),
    revive: async () => (server = await launchFlipdeck(args, server.port)),
    grades: async () => (await homework.results()).map(({ name, grade }) => `${name} ${grade}`),
  });
}

async function printed({ lines }, pattern) {
  for (let tries = 0; tries < 100 && !pattern.test(lines.join('\n')); tries++)
    await new Promise((resolve) => setTimeout(resolve, 50));
  return pattern.exec(lines.join('\n'));
}

/** Resolves once the page, its deck's media and each script that it has used are in the cache. */
const keptAll = (page) =>
  until(() =>
    page.evaluate(async () => {
      const files = performance.getEntriesByType('resource').map(({ name }) => name);
      const needed = [location.href, ...files.filter((url) => /\/(embed|media)\//.test(url))];
      const copies = await Promise.all(
        needed.map((url) => caches.match(url, { ignoreVary: true })),
      );
      return copies.every(Boolean);
    }),
  );

test('a short link starts from the files that its page names, and installs no app', async () => {
  const homework = await setHomework();
  const context = await phone({ ...INSTALLING, locale: 'de-AT' });
  const response = await fetch(homework.link, {
    headers: { 'accept-language': 'xx, de-AT;q=0.9' },
  });
  const named = (await response.text()).match(/embed\/[\w-]+\.js/g);
  const files = new Set();
  let letThrough;
  const others = new Promise((resolve) => (letThrough = resolve));
  await context.route('**/*', async (route) => {
    const url = route.request().url();
    files.add(url);
    if (/\/(embed|decks)\//.test(url) && !named.some((file) => url.endsWith(file))) await others;
    await route.continue();
  });
  const page = await context.newPage();
  await page.goto(homework.link, { waitUntil: 'commit' });
  await page.getByLabel('Dein Name').fill('Ada');
  await page.keyboard.press('Enter');
  assert.equal((await viewOf(page)).pairs, 3);

  letThrough();
  await play(page);
  await installed(page);
  await keptAll(page);
  const scopes = await page.evaluate(async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
  );
  assert.deepEqual(scopes, [`${homework.app}d/`]);
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0),
  );
  assert.ok(bytes > 20_000 && bytes < 300_000, `${bytes} bytes`);
  assert.deepEqual(
    [...files].filter((url) => url.includes('/assets/')),
    [],
  );
});

test('a short link passes axe at 320 px, and its sound switch lasts and leaves the game as it is', async () => {
  const small = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };
  const page = await stranger((await setHomework()).link, small);
  await giveName(page, 'Ada');
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return (await window.axe.run()).violations.map(({ id }) => id);
    });
    assert.deepEqual(faults, []);
  }
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320);
  await play(page, 1);
  await tapButton(page, 'Sound effects');
  assert.equal((await viewOf(page)).found, 1);
  await page.reload();
  await page.getByRole('button', { name: 'Sound effects', pressed: false }).waitFor();
  assert.equal(await page.locator('memory-game').getAttribute('sound'), null);
});

test('pupils who share a device hand in apart, and shed no miss', async () => {
  const homework = await setHomework();
  const page = await stranger(homework.link);
  await sees(page, 'Your teacher will see this name');
  await giveName(page, ' <b>Ada</b> ');
  const words = await miss(page);
  await tapButton(page, 'Restart');
  await page.reload();
  assert.equal((await viewOf(page)).progress.missed.length, 2);

  await tapButton(page, 'Change pupil');
  await giveName(page, 'Bo');
  await finish(page);
  await sees(page, HANDED_IN);
  await tapButton(page, 'Change pupil');
  await giveName(page, '<B>ada</B>');
  await finish(page);
  await sees(page, HANDED_IN);
  const [, { missed }] = await homework.results();
  assert.deepEqual(missed.map(({ words: [word] }) => word).sort(), words.toSorted());

  await tapButton(page, 'Practise my mistakes');
  await sees(page, 'nothing is handed in');
  const practised = namesOn(await viewOf(page));
  assert.ok(words.every((word) => practised.includes(word)));
  await play(page);
  await tapButton(page.locator('memory-result'), 'Back to homework');
  await sees(page, HANDED_IN);
  await page.reload();
  await tapButton(page, 'Play again');
  await finish(page);
  await sees(page, HANDED_IN);
  assert.deepEqual(await homework.grades(), ['Bo 100', '<b>Ada</b> 67', '<b>Ada</b> 100']);

  await tapLink(page, 'Flipdeck');
  await sees(page, '<b>Ada</b> · Handed in');
  await page.getByRole('listitem').filter({ hasText: 'Bo ·' }).getByRole('link').tap();
  await tapButton(page, 'Play again');
  assert.equal(await page.locator('memory-pupil .name').innerText(), 'Bo');
});

test('over plain HTTP, work outlives a killed server and a closed tab', async () => {
  const homework = await setHomework({}, HOME_NETWORK);
  const context = await phone();
  const page = await visit(context, homework.link);
  await giveName(page, 'Ada');
  assert.equal(await page.evaluate('isSecureContext'), false);
  await homework.kill();
  await miss(page);
  await finish(page);
  await sees(page, 'Not handed in yet');
  await page.close();

  await homework.revive();
  await context.route('**/results', (route) => route.abort());
  const home = await visit(context, homework.app);
  await sees(home, 'Ada · Not handed in yet');
  await home.close();
  await context.unrouteAll();
  const tabs = await Promise.all([1, 2].map(() => visit(context, homework.app)));
  for (const tab of tabs) await sees(tab, 'Ada · Handed in');
  assert.deepEqual(await homework.grades(), ['Ada 67']);
});

test('with the server dead, a reload and the short link open the homework and its pictures', async () => {
  const deck = {
    ...FARM,
    cards: [...FARM.cards, { face: 'Bild', match: { image: 'a', alt: 'a' } }],
  };
  const media = { a: readFileSync('dist/app/icon-192.png') };
  const homework = await setHomework({ deck, media, options: {} });
  const page = await stranger(homework.link, INSTALLING);
  await giveName(page, 'Ada');
  await installed(page);
  await keptAll(page);
  await play(page, 2);
  await saved(page);
  await homework.kill();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  assert.equal((await viewOf(page)).found, 2);
  await page.locator('memory-card img').evaluate((picture) => picture.decode());
  await finish(page);
  await sees(page, 'Not handed in yet');
  await page.goto(homework.link);
  await sees(page, 'Not handed in yet');

  await homework.revive();
  await page.getByText(HANDED_IN).last().waitFor({ timeout: 30_000 });
  assert.deepEqual(await homework.grades(), ['Ada 100']);
});

test('two tabs share one attempt and its misses, and a lost answer doubles nothing', async () => {
  const homework = await setHomework();
  const context = await phone();
  await context.route('**/results', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  const first = await visit(context, homework.link);
  await giveName(first, 'Ada');
  await play(first, 1);
  await saved(first);
  const second = await visit(context, homework.link);
  await tapButton(second, 'Ada');
  await play(second);
  await tapButton(second, 'Next round');
  await miss(second);
  for (const tab of [first, second]) {
    assert.equal((await finish(tab)).outcome.grade, 67);
    await sees(tab, HANDED_IN);
  }
  assert.deepEqual(await homework.grades(), ['Ada 67']);
});

test('an edit keeps progress, and homework that is taken down says so', async () => {
  const homework = await setHomework();
  const page = await stranger(homework.link);
  await giveName(page, 'Ada');
  await miss(page);
  await play(page);
  const cards = [{ face: 'Huhn', match: 'hen' }, ...FARM.cards.toReversed()];
  await homework.replace({ deck: { ...FARM, cards }, options: { pairs: 4 } });
  await page.reload();
  const { progress, pairs } = await viewOf(page);
  assert.deepEqual([progress.left.length, progress.missed.length, pairs], [4, 2, 4]);

  await homework.call('DELETE', '', homework.owner);
  await finish(page);
  await sees(page, 'Your teacher has taken this homework down.');
  await page.reload();
  await sees(page, 'This homework has been taken down');
  await page.goto(homework.app);
  await sees(page, 'Ada · Not accepted · Taken down');
});

test('a short link opens with whatever a chat adds to it, and at the teacher’s settings', async () => {
  const homework = await setHomework();
  const context = await phone();
  for (const end of ['/', ').', '/,', '。', '_?pairs=6#x']) {
    const page = await visit(context, homework.link + end);
    await giveName(page, 'Ada');
    assert.equal((await viewOf(page)).pairs, 3);
    await page.close();
  }
  const page = await visit(context, `${homework.app}#/homework/${homework.code}?pairs=6`);
  await tapButton(page, 'Ada');
  assert.equal((await viewOf(page)).pairs, 3);
});

test('a short link is headed by its deck’s title, or else by the game’s name', async () => {
  const context = await phone({ locale: 'de' });
  for (const [title, heading] of [
    ['Farm', 'Farm'],
    [undefined, 'Memo-Spiel'],
  ]) {
    const { link } = await setHomework({ deck: { ...FARM, title } });
    const page = await visit(context, link);
    await page.getByLabel('Dein Name').waitFor();
    assert.deepEqual(
      [await page.locator('h1').innerText(), await page.title()],
      [heading, heading],
    );
  }
});

test('with no server, the result is a link that can be had again', async () => {
  const { url } = await serve();
  const deck = await packDeck(parseDeck(FARM));
  const page = await stranger(`${url}#/homework/link.${deck}?for=k3-x&pairs=3&players=2`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await giveName(page, 'Zoë');
  await miss(page);
  await finish(page);
  await tapButton(page, 'Copy link');
  await sees(page, 'Copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const [{ homework, attempt }] = resultsIn(link);
  assert.ok(link.startsWith(`${url}#/result/`));
  assert.deepEqual([homework, attempt.name, attempt.grade], ['k3-x', 'Zoë', 67]);

  await tapButton(page, 'Play again');
  await play(page, 1);
  const later = await visit(page.context(), `${url}index.html`);
  await tapButton(later, 'Dismiss');
  await tapLink(later, 'Results');
  await tapLink(later, 'Farm');
  await tapButton(later, /Your results/);
  assert.equal(await later.getByLabel('Result link', { exact: true }).inputValue(), link);
});
