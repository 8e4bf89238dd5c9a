import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { goTo, openApp } from './author.js';
import { sees } from './player.js';
import { pastCountdown } from './projector.js';
import { serverFor } from './room-client.js';
import { phone, serve, visit } from './site.js';

/** A thin picture, which is quick to cut. */
const STRIP = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="90" height="3"/>';
/** Each kind of game: its tag, its attributes, and a few moves that set it going. */
const FLIPS = 'game.start(); game.flip(0); game.flip(1)';
const KINDS = {
  solo: ['memory-game', { pairs: 2, 'time-limit': 600, sound: '', persist: 'solo' }, FLIPS],
  preview: ['memory-game', { pairs: 2, preview: 60 }, FLIPS],
  duel: ['memory-game', { pairs: 6, opponent: 'hard' }, FLIPS],
  puzzle: ['picture-puzzle', { src: STRIP, seed: 'rest', persist: 'puzzle' }, 'game.move(0, 1)'],
  table: ['card-table', { persist: 'table' }, 'game.draw(); game.shuffle()'],
};
/** The counts are exact, so a few rounds find a leak. `LEAK_ROUNDS=200` asks for more. */
const ROUNDS = Number(process.env.LEAK_ROUNDS ?? 30);
/** A running clock would tick within this many milliseconds. */
const WATCH = 1100;

/** Runs in the page before its scripts. It is text, since the loader would add names to functions. */
const HELPERS = `
  window.callbacks = 0;
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => schedule((...given) => (callbacks++, callback(...given)), ...rest);
  }
  window.add = async ([tag, attributes, moves], isPlayed) => {
    const game = document.createElement(tag);
    for (const entry of Object.entries(attributes)) game.setAttribute(...entry);
    const dealt = new Promise((resolve) => game.addEventListener(tag.match(/memory(?=-game)|puzzle|table|race/) + '-start', resolve));
    document.body.append(game);
    await dealt;
    if (isPlayed) new Function('game', moves)(game);
    await game.updateComplete;
    return game;
  };`;

async function hostPage(tags = new Set(Object.values(KINDS).map(([tag]) => tag))) {
  const [site, context] = [await serve(), await phone()];
  site.pages['/'] = `<!doctype html><script>${HELPERS}</script>
    ${[...tags].map((tag) => `<script type="module" src="${site.url}embed/${tag}.js"></script>`).join('')}`;
  return visit(context, site.origin);
}

/** Returns a function that counts all that the page has done, and all that it holds. */
async function meter(page) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable');
  return async () => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    const all = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    const work = {
      callbacks: await page.evaluate('callbacks'),
      layouts: all.LayoutCount,
      styles: all.RecalcStyleCount,
    };
    return { work, held: { nodes: all.Nodes, listeners: all.JSEventListeners } };
  };
}

/** Whether the page, once its transitions have had time to end, does nothing for longer than a clock's tick. */
async function comesToRest(count, tries = 5) {
  const before = (await count()).work;
  await sleep(WATCH);
  const isStill = JSON.stringify((await count()).work) === JSON.stringify(before);
  return isStill || (tries > 1 && comesToRest(count, tries - 1));
}

/** Playwright shows every tab, so this says what the browser would. */
const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

const addAll = (page, isPlayed) =>
  page.evaluate(
    ([kinds, isPlayed]) =>
      Promise.all(kinds.map((kind) => window.add(kind, isPlayed))).then(() => {}),
    [Object.values(KINDS), isPlayed],
  );

test('games that are untouched, paused or hidden run no timer, frame or layout, nor does the app', async () => {
  const situations = {
    untouched: (page) => addAll(page, false),
    paused: async (page) => {
      await addAll(page, true);
      await page.$$eval('body > *', (games) => games.forEach((game) => game.pause?.()));
    },
    'in a hidden tab': (page) => addAll(page, true).then(() => setHidden(page, true)),
    'in a hidden box': async (page) => {
      await addAll(page, true);
      await page.evaluate('new Promise((next) => requestAnimationFrame(() => setTimeout(next)))');
      await page.evaluate('document.body.hidden = true');
    },
    'in play': (page) => addAll(page, true),
  };
  const rests = await Promise.all([
    ...Object.entries(situations).map(async ([name, arrange]) => {
      const page = await hostPage();
      await arrange(page);
      return [name, await comesToRest(await meter(page), name === 'in play' ? 1 : undefined)];
    }),
    openApp().then(async (page) => {
      await page.evaluate(HELPERS);
      await goTo(page, '#/memory/animals');
      await sees(page, 'Moves');
      return ['the app', await comesToRest(await meter(page))];
    }),
  ]);
  assert.deepEqual(
    rests.filter(([, isStill]) => !isStill).map(([name]) => name),
    ['in play'],
  );
});

/** Adds, plays and removes these kinds of game in turn. */
async function assertNoLeak(page, kinds) {
  const count = await meter(page);
  async function heldAfter(rounds) {
    await page.evaluate(
      async ([rounds, kinds]) => {
        window.games = [];
        for (let round = 0; round < rounds; round++) {
          const game = await window.add(kinds[round % kinds.length], true);
          if (round % 10 === 0) await new Promise(requestAnimationFrame);
          game.remove();
          window.games.push(new WeakRef(game));
        }
      },
      [rounds, kinds],
    );
    await page.waitForLoadState('networkidle');
    await sleep(300);
    await page.requestGC();
    await page.requestGC();
    const elements = await page.evaluate(() => window.games.filter((game) => game.deref()).length);
    return { elements, ...(await count()).held };
  }

  // The first rounds load chunks, and make the templates that all later ones share.
  const before = await heldAfter(12);
  assert.deepEqual(await heldAfter(ROUNDS), { ...before, elements: 0 }, kinds[0][0]);
}

test(`${ROUNDS} rounds of adding, playing and removing each element leave nothing behind`, async () => {
  const page = await hostPage();
  for (const tag of new Set(Object.values(KINDS).map(([tag]) => tag)))
    await assertNoLeak(
      page,
      Object.values(KINDS).filter(([one]) => one === tag),
    );
});

test(`nor do ${ROUNDS} visits to a running race, as its host and as a pupil`, async (t) => {
  const [server, page] = [await serverFor(t), await hostPage(['memory-race', 'memory-game'])];
  const room = `ws://127.0.0.1:${server.port}/races/rest`;
  await page.evaluate((room) => {
    const race = Object.assign(document.createElement('memory-race'), { room });
    document.body.appendChild(race).start();
  }, room);
  await pastCountdown(page, server);
  await page.locator('memory-race').evaluate((race) => race.remove());
  await assertNoLeak(page, [['memory-game', { room }, 'game.flip(0)']]);
  await assertNoLeak(page, [['memory-race', { room }, 'game.lock()']]);
});
