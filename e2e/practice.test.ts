import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openApp } from './author.js';
import { play, records, saved, sees, viewOf } from './player.js';
import { visit } from './site.js';

test('a round of practice counts once, however many tabs finish it', async () => {
  const page = await openApp('#/memory/sums?pairs=3&practice=1');
  await play(page, 1);
  await saved(page);
  const other = await visit(page.context(), page.url());
  assert.equal((await viewOf(other)).found, 1);
  for (const tab of [page, other]) await play(tab).then(() => sees(tab, 'You know'));
  const rounds = async () => (await records(other, 'practice'))[0].rounds;
  assert.equal(await rounds(), 1);
  await other.locator('memory-game').evaluate((game) => game.restart());
  await play(other);
  await sees(other, 'You know');
  assert.equal(await rounds(), 2);
});
