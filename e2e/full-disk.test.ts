import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import {
  ANIMALS,
  download,
  file,
  goTo,
  icon,
  makeDeck,
  openApp as open,
  refuseBlobs,
  stored,
} from './author.js';
import { playAs } from './deck-page.js';
import { act, lists, storedCount } from './library.js';
import { play, puzzleOf, records, sees, swap, tapButton, tapLink, viewOf } from './player.js';
import { until } from './room-client.js';

const noise = () => randomBytes(600).toString('base64url');
const large = file(
  'large.tsv',
  Array.from({ length: 600 }, () => `${noise()}\t${noise()}`).join('\n'),
);

/** The app with one deck, and no room for `large`. */
async function onSmallDisk() {
  const page = await open();
  const devTools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  const setQuota = (quotaSize) =>
    devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await setQuota(400_000);
  await page.clock.install();
  await page.reload();
  await makeDeck(page, ANIMALS, { title: 'Tiere' });
  return { page, setQuota };
}

async function overfill(page) {
  await tapButton(page, 'Actions: Tiere');
  await tapLink(page, 'Edit');
  await tapButton(page, 'Add a list or files');
  await page.getByLabel('Files', { exact: true }).setInputFiles(large);
  await tapButton(page, 'Add 600 pairs');
  await sees(page, '603 pairs · not saved');
}

test('a full disk says so, keeps what was stored, and loses no edit', async () => {
  const { page, setQuota } = await onSmallDisk();
  await goTo(page, '#/new');
  await page.getByLabel('Files').setInputFiles(large);
  await tapButton(page, 'Save and play');
  await sees(page, 'no room left');
  await goTo(page, '#/library');
  await lists(page, 'Tiere');
  assert.equal(await storedCount(page, 'drafts'), 1);

  await overfill(page);
  assert.match(await download(page, 'Save as a file'), /Tiere\.zip$/);
  // With the clock stopped, only the button tries again.
  await page.clock.pauseAt(Date.now() + 60_000);
  await storedCount(page, 'drafts');
  await setQuota(undefined);
  await tapButton(page, 'Try again');
  await stored(page);
  await page.clock.resume();
  await page.reload();
  await sees(page, '603 pairs · saved');
});

test('a failed edit is told of on every screen, until it has been saved by itself', async () => {
  const { page, setQuota } = await onSmallDisk();
  await goTo(page, '#/library');
  await overfill(page);
  await page.goBack();
  await sees(page, /^3 pairs$/);
  await page.goForward();
  await sees(page, '603 pairs · not saved');
  const warning = page.getByText('Your changes to “Tiere” are not saved yet');
  assert.equal(await warning.count(), 0);
  await goTo(page, '#/');
  await warning.waitFor();
  await goTo(page, '#/memory/fruit?pairs=2');
  await viewOf(page);
  const [above, game] = [
    await warning.boundingBox(),
    await page.locator('memory-game').boundingBox(),
  ];
  assert.ok(above.y + above.height <= game.y, 'The warning covers none of the game.');
  assert.equal(Math.round(game.y + game.height), page.viewportSize().height);

  await setQuota(undefined);
  await page.clock.fastForward(10_000);
  await warning.waitFor({ state: 'detached' });
  assert.deepEqual(
    (await records(page, 'listings')).map(({ pairs }) => pairs),
    [603],
  );
});

test('a disk with no room for the bin still lets a deck be deleted', async () => {
  const page = await open();
  await makeDeck(page, ANIMALS, { title: 'Tiere' });
  await goTo(page, '#/library');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await act(page, 'Tiere', 'Delete');
  await sees(page, 'no room left to keep a deleted deck');
  await tapButton(page, 'Delete for good');
  await lists(page);
  assert.equal(await storedCount(page, 'drafts'), 0);
});

test('where no blob can be stored, pictures are saved, backed up and restored', async () => {
  const [page, other] = [await open(), await open('#/library')];
  for (const one of [page, other]) await one.evaluate(refuseBlobs);
  await makeDeck(page, [icon('fox.png'), icon('owl.png', 'icon-512')], { title: 'Tiere' });
  await goTo(page, '#/library');
  await other.getByLabel('Restore').setInputFiles(await download(page, 'Back up now'));
  await sees(other, 'Restored 1 deck');
  await other.reload();
  const widths = async (selector) => {
    await other.locator(selector).nth(1).waitFor({ state: 'attached' });
    const decode = (all) =>
      Promise.all(all.map((one) => one.decode().then(() => one.naturalWidth)));
    return new Set(await other.locator(selector).evaluateAll(decode));
  };
  assert.deepEqual(await widths('deck-cover img'), new Set([192, 512]));
  await tapLink(other, 'Tiere');
  await playAs(other);
  await play(other);
  assert.deepEqual(await widths('memory-card img'), new Set([192, 512]));
});

test('where no blob can be stored, a puzzle’s photo outlasts a reload and a backup', async () => {
  const [page, other] = [await open('#/puzzle/scenes'), await open('#/library')];
  for (const one of [page, other]) await one.evaluate(refuseBlobs);
  await page.getByLabel('Your photo').setInputFiles(icon('me.png'));
  await page.locator('puzzle-gallery').waitFor({ state: 'detached' });
  await swap(page, 0, 1);
  const { picture, tiles } = await puzzleOf(page);
  assert.match(picture.image, /^media\//);
  await until(async () => (await records(page, 'games')).some(({ underWay }) => underWay));
  await goTo(page, '#/library');
  await other.getByLabel('Restore').setInputFiles(await download(page, 'Back up now'));
  await other.locator('backup-panel .report:not(:empty)').waitFor();
  for (const one of [page, other]) {
    await one.reload();
    await goTo(one, '#/puzzle/scenes');
    const resumed = await puzzleOf(one);
    assert.deepEqual([resumed.picture, resumed.tiles], [picture, tiles]);
  }
});
