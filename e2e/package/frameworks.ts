import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, handOf } from '../games.js';
import { sourcesIn } from '../pictures.js';
import { tapButton } from '../player.js';
import { serve } from '../site.js';
import { bundled, checkTypes } from './bundle.js';
import { watched } from './watch.js';

test(
  'the pages and the programs in the docs pass the type check, and wrong types do not',
  checkTypes,
);

test('a bundler carries the picture library, and a page loads only what it shows', async () => {
  const site = await serve(bundled);
  const page = await watched(`${site.url}pictures.ts.html`);
  assert.deepEqual(await sourcesIn(page.locator('memory-board')), ['1f98a', 'data🇫🇷']);
  assert.equal(new Set(site.requests.filter((path) => path.includes('.svg'))).size, 1);
  assert.deepEqual(page.complaints, []);

  site.requests.length = 0;
  await handOf(await watched(`${site.url}plain.ts.html`), GAMES[0]);
  assert.deepEqual(
    site.requests.filter((path) => /\.svg|\/files-/.test(path)),
    [],
  );
});

for (const source of ['plain.ts', 'react.tsx', 'vue.vue']) {
  test(`${source} plays each game, though every move sets its deck anew`, async () => {
    const page = await watched(`${(await serve(bundled)).url}${source}.html`);
    const heard = async (type) =>
      (await page.locator('main > ol li').allTextContents()).filter((line) =>
        line.startsWith(type),
      );
    for (const game of GAMES) {
      const hand = await handOf(page, game);
      await game.begin(hand);
      await game.finish(hand);
      assert.equal((await heard(game.events)).at(-1), game.lastEvent(await hand.view()));
      assert.equal((await heard(`${game.events}-start`)).length, 1);
    }

    const memory = await handOf(page, GAMES[0]);
    const options = async () => {
      const { pairs, cards, faceUp } = await memory.view();
      return { pairs, sides: 'side' in cards[0], faceUp: !!faceUp };
    };
    assert.deepEqual(await options(), { pairs: 2, sides: true, faceUp: false });
    await tapButton(page, 'Other options');
    assert.deepEqual(await options(), { pairs: 3, sides: true, faceUp: true });
    assert.deepEqual(page.complaints, []);
  });
}
