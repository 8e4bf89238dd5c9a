import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, handOf } from '../games.js';
import { tapButton } from '../player.js';
import { serve } from '../site.js';
import { bundled, checkTypes } from './bundle.js';
import { watched } from './watch.js';

test(
  'the pages and the programs in the docs pass the type check, and wrong types do not',
  checkTypes,
);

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
