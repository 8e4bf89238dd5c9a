import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { ANIMALS, goTo, makeDeck, openApp, rowsOf, wordList } from './author.js';
import { play, sees, tapButton, viewOf } from './player.js';
import { until } from './room-client.js';
import { holdBack } from './site.js';
import { toHomework } from './teacher.js';

const INPUTS = {
  finger: (type, x, y) => [
    'Input.dispatchTouchEvent',
    type === 'down'
      ? { type: 'touchStart', touchPoints: [{ x, y }] }
      : { type: 'touchEnd', touchPoints: [] },
  ],
  mouse: (type, x, y) => [
    'Input.dispatchMouseEvent',
    {
      type: type === 'down' ? 'mousePressed' : 'mouseReleased',
      x,
      y,
      button: 'left',
      clickCount: 1,
    },
  ],
};

/** The taps are dated 150 ms apart, however long a busy machine takes over what comes between. */
async function doubleTap(input, target, between) {
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  // A screen's middle is often the gap between two cards.
  const point = [x + width / 4, y + height / 2];
  const devTools = await target.page().context().newCDPSession(target.page());
  const start = Date.now();
  async function tap(after) {
    for (const type of ['down', 'up']) {
      const [command, event] = input(type, ...point);
      await devTools.send(command, { ...event, timestamp: (start + after) / 1000 });
    }
  }
  await tap(0);
  await between(...point);
  await tap(150);
  // For whatever the second tap may have begun.
  await sleep(300);
}

/** Waits until one of these is under the finger, without which the second tap would prove nothing. */
const covers = (locator) => (x, y) =>
  until(() =>
    locator.evaluateAll(
      (all, [x, y]) =>
        all
          .map((one) => one.getBoundingClientRect())
          .some((box) => x > box.left && x < box.right && y > box.top && y < box.bottom),
      [x, y],
    ),
  );

const button = (page, name) => page.getByRole('button', { name, exact: true });

for (const [name, input] of Object.entries(INPUTS)) {
  test(`a ${name}’s double tap on a deck turns no card`, async () => {
    const page = await openApp();
    const deck = page.getByRole('link', { name: 'Fruit' });
    // In the middle of the screen, where the board will be.
    await deck.evaluate((link) => link.scrollIntoView({ block: 'center' }));
    await doubleTap(input, deck, covers(page.locator('memory-card')));
    assert.equal((await viewOf(page)).flips, 0);
  });

  test(`a ${name}’s double tap on a screen that is slow to come is one step of the history`, async () => {
    const page = await openApp();
    await sees(page, 'Your decks');
    const release = await holdBack(page, '**/*.js');
    await doubleTap(input, page.getByRole('link', { name: 'New deck' }), () =>
      page.waitForURL(/new/),
    );
    release();
    await sees(page, 'Paste or type');
    await tapButton(page, 'Back');
    await sees(page, 'Your decks');
  });

  test(`a ${name}’s double tap on Play again turns no card`, async () => {
    const page = await openApp('#/memory/fruit?pairs=3');
    await play(page);
    await doubleTap(input, button(page, 'Play again'), async (x, y) => {
      await button(page, 'Play again').waitFor({ state: 'hidden' });
      await covers(page.locator('memory-card'))(x, y);
    });
    const { flips, found } = await viewOf(page);
    assert.deepEqual([flips, found], [0, 0]);
  });

  test(`a ${name}’s double tap on a row’s bin removes one row`, async () => {
    const page = await openApp();
    await makeDeck(page, ANIMALS, { then: 'edit' });
    await doubleTap(input, page.locator('#remove').first(), () => sees(page, '2 pairs'));
    assert.deepEqual(await rowsOf(page), ['Katze=cat', 'Maus=mouse']);
  });

  test(`a ${name}’s double tap on Delete opens no deck, and can be undone`, async () => {
    // On a phone, the undo bar rises where Delete was.
    const page = await openApp('', { viewport: { width: 600, height: 844 } });
    for (const title of 'ABCDEFG') await makeDeck(page, wordList(2).join('\n'), { title });
    await goTo(page, '#/library');
    await tapButton(page, 'Actions: E');
    await doubleTap(input, button(page, 'Delete'), async (x, y) => {
      await sees(page, 'Deleted “E”');
      await covers(page.getByRole('listitem').getByRole('link'))(x, y);
    });
    assert.match(page.url(), /library$/);
    await tapButton(page, 'Undo');
    await button(page, 'Actions: E').waitFor();
  });
}

test('a double tap on a button that saves a file saves one', async () => {
  const page = await openApp();
  await toHomework(page);
  const saved = [];
  page.on('download', (file) => saved.push(file.suggestedFilename()));
  const saveBy = (name) => {
    const count = saved.length;
    const target = page.getByRole('button', { name }).first();
    return doubleTap(INPUTS.finger, target, () => until(() => saved.length > count));
  };
  await saveBy('One HTML file');
  await goTo(page, '#/library');
  await saveBy('Back up now');
  assert.equal(saved.length, 2, saved.join());
});
