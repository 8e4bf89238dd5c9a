import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { faintIn, pageStyles } from '../contrast.js';
import { GAMES, tagOf } from '../games.js';
import { until } from '../room-client.js';

const [MEMORY, PUZZLE] = GAMES;
const WORDS = { Hund: 'dog', Katze: 'cat', Maus: 'mouse', Kuh: 'cow' };
const LIST = `<dl>${Object.entries(WORDS)
  .map(([word, meaning]) => `<dt>${word}<dd>${meaning}`)
  .join('')}</dl>`;
const JPEG_START = '\xff\xd8\xff';
const PHOTO = readFileSync('src/media/samples/turned.jpg');
const ICON = readFileSync('public/icon-512.png');
const FILES = { '/photo.jpg': PHOTO, '/cut.png': ICON.subarray(0, ICON.length / 2) };
/** Keeps in `overflow` the most that the page could be scrolled in any frame. */
const WATCH_OVERFLOW = `<script>
  const page = document.documentElement;
  window.overflow = 0;
  (function measure() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = page;
    overflow = Math.max(overflow, scrollWidth - clientWidth, scrollHeight - clientHeight);
    requestAnimationFrame(measure);
  })();
</script>`;

/** A site with its own copy of the embeds. While it `isCutOff`, it serves only their entries. */
async function siteFor(t) {
  const site = { markup: '', isCutOff: false };
  const scripts = GAMES.map(({ tag }) => `<script type="module" src="/${tag}.js"></script>`).join(
    '',
  );
  const server = createServer(({ url }, response) => {
    const send = (type, body) =>
      response.setHeader('content-type', type).setHeader('cache-control', 'no-store').end(body);
    if (url in FILES) send('image/*', FILES[url]);
    else if (!url.endsWith('.js'))
      send('text/html', `<!doctype html><html lang="en">${scripts}${site.markup}`);
    else if (site.isCutOff && !scripts.includes(url)) response.writeHead(503).end();
    else send('text/javascript', readFileSync(join('dist/embed', url)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/` });
}

/** Steps for hosts and users that are hard on an embed, in ways that each engine handles by itself. */
export async function hardPages({ t, step, tab, driver, server, data }) {
  const site = await siteFor(t);
  const open = (markup) => tab.open(Object.assign(site, { markup }).url);
  const says = (text) =>
    until(() =>
      tab.evaluate(
        (text) => window.all('[role=alert]').some((one) => one.textContent.includes(text)),
        text,
      ),
    );

  await step(
    'grades an assignment on its words, and takes a double click on its result as one',
    async () => {
      await open(`<memory-game assignment>${LIST}</memory-game>`);
      const hand = await tab.handOf(MEMORY);
      const texts = (await hand.view()).cards.map(({ face }) => face.text);
      for (const text of ['Hund', 'cat', ...Object.entries(WORDS).flat()]) {
        await until(async () => !(await hand.view()).wrong);
        await hand.tap('memory-card', texts.indexOf(text));
      }
      assert.equal((await hand.view()).outcome.grade, 50);

      await sleep(700);
      await driver.click(...(await tab.centreOf('.main', 0, 'memory-result')), 2);
      const { outcome, flips } = await hand.view();
      assert.deepEqual([outcome, flips], [undefined, 0]);
    },
  );

  await step('says that a part is missing, and gets it by one of its two buttons', async () => {
    site.isCutOff = true;
    await open(`<memory-game assignment>${LIST}</memory-game>`);
    await says('could not be loaded');
    const tapButton = async (index) => {
      await sleep(500);
      await driver.click(...(await tab.centreOf('button', index, '[role=alert]')));
    };
    await tapButton(0);
    await says('Reload the page');
    site.isCutOff = false;
    await tapButton(1);
    const roundOf = () => document.querySelector('memory-game').view?.assignment?.round;
    await until(() => tab.evaluate(roundOf).catch(() => false));
  });

  await step('is readable on any page, with any accent', async () => {
    // The test's compiler wraps each inner function of `faintIn` in this.
    const naming = '<script>window.__name = (named) => named</script>';
    await open(naming + GAMES.map((game) => tagOf(game)).join(''));
    for (const game of GAMES) await tab.handOf(game);
    const { checked, faint } = await tab.evaluate(faintIn, pageStyles('engines', 0));
    assert.ok(checked > 20);
    assert.deepEqual(faint, []);
  });

  await step('keeps a dragged tile under the pointer in a scaled parent', async () => {
    await open(`<div style="transform: scale(.5)">${tagOf(PUZZLE)}</div>`);
    const [from, to] = [await tab.centreOf('puzzle-tile', 0), await tab.centreOf('puzzle-tile', 5)];
    await driver.hold(from, to);
    const [x, y] = await tab.centreOf('[part=tile]', 0, 'puzzle-tile');
    await driver.release();
    assert.ok(Math.hypot(x - to[0], y - to[1]) < 3, `${[x, y]} is not ${to}`);
  });

  await step('gives the page nothing to scroll, in a deal or a drag', async () => {
    for (const game of GAMES) {
      await open(WATCH_OVERFLOW + tagOf(game));
      const from = await tab.centreOf(game.piece, 0, game.tag);
      await driver.hold(from, await tab.evaluate(() => [innerWidth - 20, innerHeight - 20]));
      await tab.evaluate(() => new Promise(requestAnimationFrame));
      await driver.release();
      assert.equal(await tab.evaluate(() => window.overflow), 0, game.tag);
    }
  });

  await step('gives the page nothing to scroll, under a scoreboard or as it narrows', async () => {
    for (const mode of ['players="2"', 'assignment lang="de"']) {
      await open(`${WATCH_OVERFLOW}<memory-game ${mode}>${LIST}</memory-game>`);
      await tab.handOf(MEMORY);
      await tab.evaluate(() => void (document.body.style.marginLeft = '200px'));
      await until(() => tab.evaluate(() => window.all('.cards')[0].offsetWidth < innerWidth - 200));
      assert.equal(await tab.evaluate(() => window.overflow), 0, mode);
    }
  });

  await step('fits a dialog that opens after the game has loaded', async () => {
    for (const game of GAMES) {
      await open(`<dialog>${tagOf(game)}</dialog>`);
      await until(() => tab.evaluate((piece) => window.all(piece).length, game.piece));
      await tab.evaluate(() => document.querySelector('dialog').showModal());
      await game.begin(await tab.handOf(game));
      const overflow = await tab.evaluate(() => {
        const { scrollHeight, clientHeight } = document.querySelector('dialog');
        return scrollHeight - clientHeight;
      });
      assert.equal(overflow, 0, game.tag);
    }
  });

  await step('reaches the puzzle by Tab, and keeps its arrow keys from the page', async () => {
    await open(tagOf(PUZZLE));
    await tab.handOf(PUZZLE);
    const focused = () =>
      window.all('puzzle-tile').findIndex((tile) => tile.getRootNode().activeElement === tile);
    // Engines differ in whether Tab begins in the page.
    for (let stop = 0; stop < 5 && (await tab.evaluate(focused)) < 0; stop++)
      await driver.key('Tab');
    assert.equal(await tab.evaluate(focused), 0);
    await tab.evaluate(() => addEventListener('keydown', ({ key }) => window.errors.push(key)));
    await driver.key('ArrowRight');
    assert.equal(await tab.evaluate(focused), 1);
  });

  await step('refuses a picture that is cut short', async () => {
    await open('<picture-puzzle src="cut.png"></picture-puzzle>');
    await says('“cut.png” is damaged');
  });

  await step('sends a room a photo without its tags', async () => {
    assert.match(PHOTO.toString('latin1'), /Exif/);
    const room = `ws://127.0.0.1:${server.port}/rooms/photos`;
    await open(`<memory-game room="${room}"><img src="photo.jpg" alt="a">${LIST}</memory-game>`);
    await until(() => tab.evaluate(() => window.all('memory-game')[0].view?.room?.capacity));
    const kept = readdirSync(data, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => readFileSync(join(data, name), 'latin1'))
      .join();
    assert.ok(kept.includes(JPEG_START));
    assert.doesNotMatch(kept, /SECRET|Exif/);
  });
}
