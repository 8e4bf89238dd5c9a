import assert from 'node:assert/strict';
import { test } from 'node:test';
import { goTo, openApp as open } from './author.js';
import { playAs, toDeckPage, toResults } from './deck-page.js';
import {
  fragmentOf,
  play,
  saved,
  sees,
  tapAnew,
  tapButton,
  tapCard,
  tapLink,
  viewOf,
} from './player.js';
import { HOME_NETWORK, phone, serve, visit } from './site.js';

test('a first visit is one tap from a game, whose result is kept', async () => {
  const page = await open();
  await tapLink(page, 'Animals');
  const { outcome, pairs } = await play(page);
  assert.equal(pairs, 8);
  await sees(page, `Best ${outcome.score}`);
  await toResults(page);
  await page.getByRole('img', { name: `Latest scores, oldest first: ${outcome.score}` }).waitFor();
  assert.equal(await page.getByRole('row').count(), 2);
  await tapButton(page, 'Back');
  await sees(page, `Best score ${outcome.score}`);
  await tapButton(page, 'Back');
  await page.getByRole('link', { name: `Animals ${outcome.stars} of 3 stars 8 pairs` }).waitFor();
});

test('every deck deals its largest level', async () => {
  const page = await open();
  const choosers = page.getByRole('list', { name: 'Ready to play' }).getByRole('button');
  await choosers.first().waitFor();
  const dealt = [];
  for (const chooser of await choosers.all()) {
    await tapAnew(chooser);
    await tapButton(page, 'More');
    const pairs = page.getByRole('combobox', { name: 'Pairs' });
    await pairs.selectOption(await pairs.evaluate(({ options }) => [...options].at(-1).value));
    await playAs(page);
    dealt.push((await viewOf(page)).pairs);
    await goTo(page, '#/');
  }
  assert.deepEqual(dealt, [36, 18, 20, 18, 30, 30, 45, 36]);
});

test('a custom level is remembered for its deck alone', async () => {
  const page = await open();
  await tapButton(page, 'Choose a level: Fruit');
  await tapButton(page, 'More');
  await page.getByRole('combobox', { name: 'Pairs' }).selectOption('5');
  await page.getByLabel('Preview').selectOption('3');
  await page.getByLabel('Time limit').selectOption('60');
  await tapAnew(page.getByLabel('Remove found pairs'));
  await playAs(page);
  await tapButton(page, 'Start');
  const link = '#/memory/fruit?pairs=5&preview=3&matched=remove&time-limit=60';
  assert.equal(fragmentOf(page), link);
  assert.equal((await viewOf(page)).phase, 'preview');

  await goTo(page, '#/');
  await page.reload();
  await tapLink(page, 'Nature');
  await viewOf(page);
  assert.equal(fragmentOf(page), '#/memory/nature?pairs=8');
  await page.goBack();
  await tapLink(page, /^Fruit/);
  await viewOf(page);
  assert.equal(fragmentOf(page), link);
  await tapButton(page, '5 pairs · 3 s preview · 1 min limit · pairs removed');
  await tapButton(page, 'More');
  assert.equal(await page.getByLabel('Preview').inputValue(), '3');
});

test('deep links open their screen, and Back stays in the app', async () => {
  const page = await open('#/memory/sums?relaxed&pairs=2');
  assert.equal((await play(page)).outcome.score, null);
  await tapLink(page, 'Next level');
  assert.equal((await viewOf(page)).pairs, 3);
  await tapButton(page, 'Back');
  await sees(page, 'Times tables');

  await goTo(page, '#/memory/dragons');
  await sees(page, 'There is nothing at this address.');
  await goTo(page, '#/memory/sums?pairs=many');
  await sees(page, 'pairs="many" must be a whole number');
  await goTo(page, '#/memory/sums');
  assert.equal((await viewOf(page)).pairs, 3);
  await goTo(page, '#/memory/fruit?pairs=50');
  assert.equal((await viewOf(page)).pairs, 18);
  await toDeckPage(page);
  await page.getByRole('radio', { name: '18', checked: true }).waitFor();
});

test('a game can be played when zoomed in to 400%', async () => {
  const page = await open('#/memory/chinese?pairs=2', { viewport: { width: 320, height: 200 } });
  assert.equal((await play(page)).phase, 'won');
});

test('a game survives a reload, a change of language and the death of its tab', async () => {
  const page = await open('#/memory/english?pairs=4');
  const states = async (page) => (await viewOf(page)).cards.map(({ state }) => state);
  await play(page, 2);
  const before = await states(page);
  await saved(page);
  await page.reload();
  assert.deepEqual(await states(page), before);

  await page.close();
  const next = await visit(page.context(), page.url().replace(/#.*/, ''));
  await sees(next, '2 of 4 pairs found');
  await next.getByRole('combobox', { name: 'Language' }).selectOption('简体中文');
  await tapLink(next, '继续');
  await sees(next, '步数');
  assert.deepEqual(await states(next), before);
});

test("two tabs lose none of each other's games and results", async () => {
  const first = await open('#/memory/animals?pairs=3');
  await play(first, 1);
  await saved(first);
  const second = await visit(first.context(), first.url());
  await tapButton(second, 'Restart');
  await tapCard(second, 0);
  await saved(second);
  for (const page of [first, second]) await page.reload();
  assert.deepEqual([(await viewOf(first)).found, (await viewOf(second)).flips], [1, 1]);

  for (const page of [first, second]) {
    await play(page);
    await page.locator('.best').waitFor();
  }
  await first.bringToFront();
  await toResults(first);
  await sees(first, 'History');
  assert.equal(await first.getByRole('row').count(), 3);
});

test('without storage the game plays, and says that it cannot save', async () => {
  const context = await phone();
  await context.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  const page = await visit(context, (await serve()).url);
  await sees(page, 'cannot save games or results');
  await tapButton(page, 'Choose a level: Animals');
  await tapButton(page, 'More');
  await page.getByRole('combobox', { name: 'Pairs' }).selectOption('2');
  await playAs(page);
  await sees(page, 'cannot save your game');
  assert.equal((await play(page)).phase, 'won');
});

test('over plain HTTP the app plays and saves, and says why it cannot install', async () => {
  const page = await visit(await phone(), (await serve()).url.replace('127.0.0.1', HOME_NETWORK));
  await sees(page, 'need an https:// address');
  await tapLink(page, 'Animals');
  await play(page, 1);
  await page.goBack();
  await sees(page, '1 of 8 pairs found');
});

test('an iPhone is told how to install', async () => {
  const page = await open('', {
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)',
  });
  await sees(page, 'Add to Home Screen');
});
