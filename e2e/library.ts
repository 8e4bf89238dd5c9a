import assert from 'node:assert/strict';
import { sees, tapButton } from './player.js';

export async function lists(page, ...titles) {
  const names = page.getByRole('listitem').getByRole('link').locator('b');
  await (titles.length ? names.nth(titles.length - 1).waitFor() : sees(page, 'will be here'));
  await names.nth(titles.length).waitFor({ state: 'detached' });
  assert.deepEqual((await names.allInnerTexts()).sort(), titles);
}

export async function act(page, title, action) {
  await tapButton(page, `Actions: ${title}`);
  await tapButton(page, action);
}

export const storedCount = (page, store) =>
  page.evaluate(async (store) => {
    const opening = indexedDB.open('flipdeck');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const counting = opening.result.transaction(store).objectStore(store).count();
    await new Promise((resolve) => counting.addEventListener('success', resolve));
    opening.result.close();
    return counting.result;
  }, store);
