import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchFlipdeck } from '../../scripts/processes.js';
import { DRAKES } from '../decklists.js';
import { GAMES, tagOf } from '../games.js';
import { connect, KEY, until } from '../room-client.js';
import { scratchFolder } from '../scratch.js';
import { DRIVERS } from './drivers.js';
import { features } from './features.js';
import { hardPages } from './hard-pages.js';
import { races } from './races.js';
import { tabOf } from './tab.js';

/** A site of another origin, with a page for each game. Each loads every embed. */
async function hostSite(t, app) {
  const scripts = GAMES.map(
    ({ tag }) => `<script type="module" src="${app}embed/${tag}.js"></script>`,
  );
  const server = createServer(({ url }, response) => {
    const game = GAMES.find(({ tag }) => url === `/${tag}`);
    response
      .setHeader('content-type', 'text/html')
      .end(game && `<!doctype html><html lang="en">${scripts.join('')}${tagOf(game)}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

async function playOut(tab, game) {
  await game.finish(await tab.handOf(game));
  await tab.sees('dialog', game.tag);
}

async function isInstalled() {
  const isStored = !!(await caches.match('index.html', { ignoreSearch: true }));
  return isStored && navigator.serviceWorker.controller?.state === 'activated';
}

/** Holds two turning cards still: one before its edge faces the player, and one after. */
async function midFlip(tab) {
  const hand = await tab.handOf(GAMES[0]);
  await tab.evaluate(() => document.body.style.setProperty('--flipdeck-flip-duration', '1000s'));
  for (const index of [0, 1]) await hand.tap('memory-card', index);
  const angles = await tab.evaluate(() =>
    [55, 125].map((wanted, index) => {
      const card = window.all('[part~=card]')[index];
      const [turn] = card.getAnimations();
      turn.pause();
      let angle = 0;
      for (turn.currentTime = 0; angle < wanted && turn.currentTime < 9e5; turn.currentTime += 500)
        angle = (Math.acos(new DOMMatrix(getComputedStyle(card).transform).m11) * 180) / Math.PI;
      return Math.floor(angle / 5) * 5;
    }),
  );
  assert.deepEqual(angles, [55, 125]);
  await tab.shoot('mid-flip');
}

/** Runs in the page, and hands the first file input that many pictures. */
function pickPictures(count) {
  const transfer = new DataTransfer();
  for (let n = 1; n <= count; n++) {
    const canvas = Object.assign(document.createElement('canvas'), { width: 99 * n, height: 99 });
    canvas.getContext('2d').fillRect(0, 0, 99 * n, 99);
    const text = atob(canvas.toDataURL().split(',')[1]);
    const bytes = Uint8Array.from(text, (sign) => sign.charCodeAt(0));
    transfer.items.add(new File([bytes], `${n}.png`));
  }
  const [input] = window.all('[type=file]');
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
}

for (const [engine, start] of Object.entries(DRIVERS)) {
  test(engine, async (t) => {
    const driver = await start();
    t.after(driver.close);
    t.diagnostic(driver.version);
    const data = scratchFolder();
    const server = await launchFlipdeck(['--data', data], undefined, { FLIPDECK_KEY: KEY });
    t.after(() => server.stop());
    const app = `http://127.0.0.1:${server.port}/`;
    const tab = tabOf(driver, engine);
    const step = (name, act) =>
      t.test(name, { timeout: 120_000 }, () =>
        act()
          .then(tab.hasNoErrors)
          .catch(async (error) => {
            await tab.shoot(`failed-${name.replace(/\W+/g, '-')}`);
            throw error;
          }),
      );
    async function enter(game) {
      await tab.open(app + game.route);
      const hand = await tab.handOf(game);
      await game.enter?.(hand);
      return hand;
    }

    await step('plays each embed, on a page of another origin', async () => {
      const site = await hostSite(t, app);
      for (const game of GAMES) {
        await tab.open(site + game.tag);
        await playOut(tab, game);
        await tab.shoot(`embed-${game.tag}`);
      }
    });

    await step('turns a card in three dimensions', async () => {
      await tab.open(`${app}#/memory/fruit?pairs=2&mismatch-time=tap`);
      await midFlip(tab);
    });

    for (const game of GAMES) {
      await step(`plays ${game.tag} in the app`, async () => {
        await game.begin(await enter(game));
        await tab.shoot(`app-${game.tag}`);
        await playOut(tab, game);
        await tab.shoot(`app-${game.tag}-end`);
      });
    }

    await step('takes a decklist to the table, with a mulligan, a token and an undo', async () => {
      await tab.open(`${app}#/table`);
      await tab.sees('textarea');
      await tab.evaluate((list) => {
        const [field] = window.all('textarea');
        field.value = list;
        field.dispatchEvent(new Event('input'));
        window.all('form .main')[0].click();
      }, DRAKES);
      const hand = await tab.handOf(GAMES.find(({ tag }) => tag === 'card-table'));
      await tab.evaluate(() => {
        const [table] = window.all('card-table');
        table.draw(12);
        table.mulligan(6);
        for (const name of ['Goblin', 'Clue', 'Bee']) table.token(name);
        table.move({ zone: 'hand' }, { zone: 'field', index: 0, layer: 1 });
        table.draw();
      });
      await hand.tap('[aria-keyshortcuts=Z]', 0);
      await until(async () => (await hand.view()).log.at(-1).action === 'undo');
      const { you } = await hand.view();
      assert.deepEqual([you.hand.length, you.field[0].attached.length], [5, 1]);
      await tab.shoot('decklist');
    });

    await step('opens a room, and its move reaches the other player', async () => {
      await tab.open(`${await hostSite(t, app)}${GAMES[0].tag}`);
      const room = `ws://127.0.0.1:${server.port}/rooms/engines`;
      await tab.evaluate((room) => void (window.all('memory-game')[0].room = room), room);
      await until(() => tab.evaluate(() => window.all('memory-game')[0].view.room?.capacity));
      const guest = await connect(server, 'engines');
      await GAMES[0].begin(await tab.handOf(GAMES[0]));
      await until(() => guest.view?.cards[0].face);
    });

    await step('keeps a seat through a reload, and takes it back from another tab', async () => {
      await tab.open(`${await hostSite(t, app)}${GAMES[0].tag}`);
      const seat = { persist: 'k', room: `ws://127.0.0.1:${server.port}/rooms/seats` };
      const join = () =>
        tab.evaluate((seat) => void Object.assign(window.all('memory-game')[0], seat), seat);
      await join();
      await until(() => tab.evaluate(() => window.all('memory-game')[0].view.room?.capacity));
      const guest = await connect(server, 'seats');
      await tab.handOf(GAMES[0]);
      await tab.reload();
      await until(() => guest.update.players[0].away);
      await tab.handOf(GAMES[0]);
      await join();
      await until(() => !guest.update.players[0].away);

      const stored = await tab.evaluate(() => Object.values(localStorage).join());
      const other = await connect(server, 'seats', { token: /\w{32}/.exec(stored)[0] });
      assert.equal(other.update.seat, 0);
      const hand = await tab.handOf(GAMES[0]);
      await hand.tap('.line button', 0);
      assert.deepEqual(await until(() => other.fault?.cause), ['roomElsewhere']);
      await until(async () => (await hand.view()).room.isLive);
      await GAMES[0].begin(hand);
      await until(() => guest.view.cards[0].face);
    });

    await races({ step, tab, server, app, site: () => hostSite(t, app) });

    await step('pauses under a panel no taller than its content', async () => {
      await tab.open(`${app}#/memory/sums?pairs=4`);
      const hand = await tab.handOf(GAMES[0]);
      await GAMES[0].begin(hand);
      await hand.tap('[aria-label=Pause]', 0);
      await tab.sees('.curtain');
      await tab.shoot('paused');
      assert.ok((await tab.evaluate(() => window.all('.curtain')[0].offsetHeight)) < 200);
    });

    await step('plays what is chosen on a deck’s page', async () => {
      await tab.open(`${app}#/deck/vehicles`);
      await tab.sees('.ways');
      await tab.evaluate(() => window.all('.ways input')[1].click());
      await tab.sees('.play[href*=face-up]');
      await tab.shoot('deck');
      await tab.evaluate(() => window.all('.play')[0].click());
      assert.equal((await (await tab.handOf(GAMES[0])).view()).faceUp, true);
    });

    await step('goes on with a game that was left for another page', async () => {
      const [game] = GAMES;
      const hand = await enter(game);
      await game.begin(hand);
      await until(async () => (await hand.view()).seconds >= 1);
      assert.equal(game.progress(await (await enter(game)).view()), 1);
    });

    await step('opens storage after a page was left in the middle of saving', async () => {
      const address = `${app}#/memory/nature?pairs=8`;
      await tab.open(address);
      await tab.handOf(GAMES[0]);
      // WebKit keeps only a page that has finished loading.
      await sleep(1000);
      await tab.evaluate(() => {
        const [game] = window.all('memory-game');
        let flips = 0;
        setInterval(() => (flips++ % 2 ? game.restart() : game.flip(0)));
      });
      await sleep(100);
      await tab.open(address);
      await tab.handOf(GAMES[0]);
    });

    // WebKit's driver opens a private window, which stores no blob.
    await step('keeps a deck’s pictures through a reload', async () => {
      await tab.open(`${app}#/new`);
      await tab.sees('textarea');
      await tab.evaluate(pickPictures, 2);
      await tab.sees('import-preview');
      await tab.evaluate(() => window.all('.dock .main')[0].click());
      await tab.handOf(GAMES[0]);
      await tab.open(`${app}#/library`);
      const widths = () => window.all('img', 'deck-cover').map((one) => one.naturalWidth);
      await until(async () => new Set(await tab.evaluate(widths)).has(198));
    });

    await step('keeps a puzzle’s photo through a reload', async () => {
      const address = `${app}#/puzzle/scenes?rows=2&cols=3&mode=swap`;
      const isPhoto = () => /^media/.test(window.all('picture-puzzle')[0]?.view?.picture?.image);
      await tab.open(address);
      await tab.sees('label', 'puzzle-gallery');
      await tab.evaluate(pickPictures, 1);
      await until(() => tab.evaluate(isPhoto));
      // For the write, of which nothing shows.
      await sleep(1000);
      await tab.reload();
      await until(() => tab.evaluate(isPhoto));
    });

    await features({ t, step, tab, app });
    await hardPages({ t, step, tab, driver, server, data });

    await step('reloads the app offline, and plays each game there', async () => {
      await tab.open(app);
      // WebKit may have emptied the cache while the other site was open, and the app then reloads.
      await until(() => tab.evaluate(isInstalled).catch(() => false));
      await server.stop();
      await tab.reload();
      await tab.sees('deck-cover');
      await tab.shoot('offline-home');
      for (const game of GAMES) {
        await enter(game);
        await playOut(tab, game);
      }
    });
  });
}
