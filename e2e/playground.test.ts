import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, handOf } from './games.js';
import { sees, tapButton, tapLink, viewOf } from './player.js';
import { hosted, installed, INSTALLING, phone, serve, stranger, visit } from './site.js';

test('options change the game, and the copied code gives that game on another site', async () => {
  const page = await stranger((await serve()).url, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await tapLink(page, 'Playground');
  const field = (name) => page.getByLabel(name, { exact: true });
  for (const [name, text] of Object.entries({ pairs: '3', seed: '"><b>', preview: '5' })) {
    await field(name).fill(text);
    await field(name).press('Enter');
  }
  await field('preview').clear();
  await field('face-up').check();
  await page.getByRole('combobox', { name: 'lang' }).selectOption('de');
  await sees(page, 'Paare');
  const { cards } = await viewOf(page);
  assert.equal(cards.filter(({ face }) => face).length, 6);

  await tapButton(page, 'Copy');
  await sees(page, 'Copied');
  const code = await page.evaluate(() => navigator.clipboard.readText());
  assert.doesNotMatch(code, /preview/);
  const copy = await hosted(code);
  await sees(copy, 'Paare');
  assert.deepEqual((await viewOf(copy)).cards, cards);
});

test('after a first visit to it, each game plays offline and shows its events', async () => {
  const site = await serve();
  const page = await visit(await phone(INSTALLING), `${site.url}playground.html`);
  await installed(page);
  site.stop();
  await page.reload();
  for (const game of GAMES) {
    await tapButton(page, game.tag);
    await game.begin(await handOf(page, game));
    assert.equal(await page.locator('.events li', { hasText: `${game.events}-` }).count(), 2);
  }
  await page.reload();
  await handOf(page, GAMES.at(-1));
  await page.evaluate((tag) => (location.hash = tag), GAMES[0].tag);
  await handOf(page, GAMES[0]);
});
