import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { GAMES, handOf, tagOf } from '../games.js';
import { serve } from '../site.js';
import { installed } from './installed.js';
import { HEAD, watched } from './watch.js';

/** A page on one origin, with these games' embeds on another. */
async function host(games, markup, head = '') {
  const [site, files] = [await serve(), await serve(join(installed, 'dist/embed'))];
  const scripts = games.map(
    ({ tag }) => `<script type="module" src="${files.url}${tag}.js"></script>`,
  );
  site.pages['/'] = [HEAD, head.replaceAll('FILES', files.url), ...scripts, markup].join('');
  return watched(site.origin);
}

/** The parts that reach out of a game's sides, in any shadow root. */
const overhang = (page, tag) =>
  page.locator(tag).evaluate((game) => {
    const { left, right } = game.getBoundingClientRect();
    const inside = [game];
    for (const { shadowRoot } of inside) inside.push(...(shadowRoot?.querySelectorAll('*') ?? []));
    return inside
      .filter((one) => one.matches('button, [part], dt, dd') && one.checkVisibility())
      .filter((one) => {
        const box = one.getBoundingClientRect();
        return box.left < left - 1 || box.right > right + 1;
      })
      .map((one) => one.cloneNode().outerHTML);
  });

/** Paints the whole game anew first, since a part that was painted later can round its colours otherwise. */
async function pictureOf(page, tag) {
  await page.locator(tag).evaluate(async ({ style }) => {
    style.visibility = 'hidden';
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    style.visibility = '';
  });
  return page.locator(tag).screenshot({ animations: 'disabled' });
}

const BOX =
  'position: absolute; top: 0; left: 0; width: 360px; height: 600px; padding: 0; margin: 0';

const HOSTILE = `<style>
  html { font-size: 62.5% }
  body { color: red; font: italic small-caps 900 40px/3 serif }
  * {
    box-sizing: content-box; margin: 9px; line-height: 3; letter-spacing: 0.5em; word-spacing: 2em;
    text-align: right; text-indent: 3em; text-transform: uppercase; text-shadow: 2px 2px lime;
    white-space: nowrap;
  }
  button, canvas, dialog, div, dl, img, p, span, svg, .button, .panel, [part] { display: none !important }
</style>`;

const STRICT = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src FILES;
  require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'">`;

for (const game of GAMES) {
  const { tag, piece } = game;

  test(`${tag} plays in a 280 px column, and stays inside it`, async () => {
    const page = await host([game], `<div style="width: 280px">${tagOf(game)}</div>`);
    const hand = await handOf(page, game);
    await game.begin(hand);
    assert.equal((await page.locator(tag).boundingBox()).width, 280);
    assert.deepEqual(await overhang(page, tag), []);
    await game.finish(hand);
    await page.getByRole('dialog').waitFor();
    assert.deepEqual(await overhang(page, tag), []);
  });

  test(`${tag} looks the same under hostile page CSS, and after being hidden`, async () => {
    const markup = tagOf(game, `style="${BOX}"`);
    async function look(page) {
      await handOf(page, game);
      // Some controls and pictures load just after the board.
      await page.waitForLoadState('networkidle');
      await page.locator(tag).evaluate(({ updateComplete }) => updateComplete);
      return pictureOf(page, tag);
    }
    const plain = await look(await host([game], markup));
    assert.ok(plain.equals(await look(await host([game], markup, HOSTILE))), 'hostile CSS');

    const page = await host([game], `<section hidden>${markup}</section>`);
    await page.waitForLoadState('networkidle');
    await page
      .locator('section')
      .first()
      .evaluate((tab) => (tab.hidden = false));
    assert.ok(plain.equals(await look(page)), 'shown later');
    const hand = await handOf(page, game);
    await game.begin(hand);
    assert.equal(game.progress(await hand.view()), 1);
  });

  test(`twenty of ${tag} are independent, and none takes the focus`, async () => {
    const page = await host([game], tagOf(game).repeat(20));
    const hands = await Promise.all(
      Array.from({ length: 20 }, (_, nth) => handOf(page, game, nth)),
    );
    assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, scrollY]), [
      'body',
      0,
    ]);
    await page.locator(tag).nth(13).locator(piece).first().scrollIntoViewIfNeeded();
    await game.begin(hands[13]);
    const views = await Promise.all(hands.map((hand) => hand.view()));
    assert.deepEqual(views.map(game.progress), Array(20).fill(0).with(13, 1));
    assert.deepEqual(page.complaints, []);
  });
}

// Each embed has its own Lit, and the first to load defines the tags that they share.
for (const games of [GAMES, GAMES.toReversed()]) {
  test(`the embeds share a page under a strict policy, with ${games[0].tag} first`, async () => {
    const page = await host(games, games.map((game) => tagOf(game, 'sound')).join(''), STRICT);
    for (const game of games) {
      await game.finish(await handOf(page, game));
      await page.locator(game.tag).getByRole('dialog').waitFor();
    }
    assert.deepEqual(page.complaints, []);
  });
}
