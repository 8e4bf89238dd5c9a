import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { ANIMALS, goTo, makeDeck, openApp, wordList } from './author.js';
import { sees, tapButton, tapLink, viewOf } from './player.js';
import { phone, serve, visit } from './site.js';

test("a link's deck is saved once, and a pasted link opens in the installed app", async () => {
  const page = await openApp();
  const pack = (deck) => deflateSync(JSON.stringify(deck)).toString('base64url');
  const cards = [
    { face: 'eins', match: 'one' },
    { face: 'zwei', match: 'two' },
  ];
  const link = `https://elsewhere.example/app/#/memory/link.${pack({ title: 'Zahlen', cards })}?pairs=2&relaxed=1`;
  await tapLink(page, 'New deck');
  await page.getByRole('textbox').fill(`Try this: ${link}.`);
  assert.ok((await viewOf(page)).relaxed);
  await tapButton(page, 'Save to library');
  await page.getByRole('button', { name: 'In your library' }).tap({ force: true });
  await goTo(page, '#/library');
  await page.getByRole('listitem').getByText('Zahlen').first().waitFor();
  assert.equal(await page.getByRole('listitem').count(), 1);

  const witness = await serve();
  await goTo(page, `#/memory/link.${pack({ back: `${witness.url}icon-192.png`, cards })}`);
  await sees(page, 'which a link may not load');
  await goTo(page, `#/memory/link.${pack({ cards }).slice(0, -9)}`);
  await sees(page, 'cut short or damaged');
  assert.deepEqual(witness.requests, []);
});

test('a deck that outgrows a code or a link is offered as a file', async () => {
  const page = await openApp();
  for (const [pairs, text, links] of [
    [250, 'too large for a QR code', 1],
    [700, 'too large for a link', 0],
  ]) {
    await makeDeck(page, wordList(pairs).join('\n'));
    await tapLink(page, 'Hand out');
    await sees(page, text);
    assert.equal(await page.getByRole('img', { name: 'QR code' }).count(), 0);
    assert.equal(await page.getByRole('textbox', { name: 'Link' }).count(), links);
    await page.getByRole('button', { name: 'Save an HTML file instead' }).first().waitFor();
  }
});

test('each purpose keeps its settings through Print, Back and a reload', async () => {
  const page = await openApp();
  await makeDeck(page, ANIMALS);
  await tapLink(page, 'Hand out');
  await page.getByText('Settings').tap();
  await page.getByLabel('Mode').selectOption({ label: 'Assignment' });
  await tapButton(page, 'Homework');
  await page.getByRole('combobox', { name: 'Pairs' }).selectOption('2');
  await tapLink(page, 'Print');
  await page.getByLabel('Paper').selectOption('Letter');
  await page.goBack();
  await sees(page, '2 pairs · Assignment');
  await tapButton(page, 'Share to play');
  await page.reload();
  await sees(page, '3 pairs · Assignment');
  await sees(page, 'Deck file');
  await tapLink(page, 'Print');
  assert.equal(await page.getByLabel('Paper').inputValue(), 'Letter');
});

test('Practice goes by link, and nothing that would play a plain game is called so', async () => {
  const page = await openApp();
  await makeDeck(page, ANIMALS);
  await tapLink(page, 'Hand out');
  await page.getByText('Settings').tap();
  await page.getByLabel('Mode').selectOption({ label: 'Practice' });
  await page.getByRole('button', { name: /^One HTML file Only a link/, disabled: true }).waitFor();
  assert.equal(await page.getByRole('button', { name: 'Save an HTML file' }).count(), 0);
  await tapButton(page, 'On my website');
  await sees(page, 'Live preview');
  assert.equal(await page.getByText('Practice').count(), 0);
  await tapButton(page, 'Share to play');
  assert.match(await page.getByLabel('Link', { exact: true }).inputValue(), /practice=1/);
});

test('no link with earlier settings is offered while the new one is made', async () => {
  const page = await openApp();
  await makeDeck(page, ANIMALS);
  await tapLink(page, 'Hand out');
  await page.getByText('Settings').tap();
  await page.evaluate(() => {
    const read = Response.prototype.arrayBuffer;
    Response.prototype.arrayBuffer = async function () {
      await window.packing?.promise;
      return read.call(this);
    };
  });
  const link = page.getByLabel('Link', { exact: true });
  const choosePairs = () => page.getByRole('combobox', { name: 'Pairs' }).selectOption('2');
  async function linkAfter(change) {
    await page.evaluate(() => void (window.packing = Promise.withResolvers()));
    await change();
    assert.equal(await link.count(), 0);
    await page.evaluate(() => window.packing.resolve());
    return link.inputValue();
  }
  await link.waitFor();
  assert.match(await linkAfter(choosePairs), /pairs=2/);
  assert.match(await linkAfter(() => tapButton(page, 'Homework')), /pairs=3/);
  assert.match(await linkAfter(choosePairs), /pairs=2/);
  await tapButton(page, 'On my website');
  await page.getByRole('combobox', { name: 'Pairs' }).selectOption('3');
  assert.match(await linkAfter(() => tapButton(page, 'Share to play')), /pairs=2/);
});

test('on a phone, a file goes out through the share sheet', async () => {
  const context = await phone({ isMobile: true });
  await context.addInitScript(`navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => (window.shared = [file.name, file.type, await file.text()]);`);
  const page = await visit(context, (await serve()).url);
  await makeDeck(page, ANIMALS, { title: 'Tiere' });
  await tapLink(page, 'Hand out');
  await page.getByRole('button', { name: 'CSV' }).tap();
  const [name, type, text] = await (await page.waitForFunction(() => window.shared)).jsonValue();
  assert.deepEqual([name, type], ['Tiere.csv', 'text/csv']);
  assert.match(text, /"Katze","cat"/);
});

test('printed backs lie behind their fronts, on A4 and Letter', async () => {
  const page = await openApp();
  await makeDeck(page, wordList(7).join('\n'));
  await tapLink(page, 'Hand out');
  await tapLink(page, 'Print');
  for (const [paper, width] of [
    ['A4', 595],
    ['Letter', 612],
  ]) {
    await page.emulateMedia({ media: 'screen' });
    await page.getByLabel('Paper').selectOption(paper);
    await page.emulateMedia({ media: 'print' });
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    const widths = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+)/g)].map(([, points]) =>
      Math.round(points),
    );
    assert.deepEqual(widths, [width, width, width, width]);
  }
  await page.setViewportSize({ width: 770, height: 1000 });
  const centres = (side) =>
    page.locator(`.${side} .cards > div:has(*)`).evaluateAll(
      (cells, side) =>
        cells
          .map((cell) => {
            const [{ x, y, width }, paper] = [cell, cell.closest('.paper')].map((one) =>
              one.getBoundingClientRect(),
            );
            const across = x + width / 2 - paper.x;
            return [side === 'backs' ? paper.width - across : across, y - paper.y]
              .map((length) => length.toFixed())
              .join();
          })
          .sort(),
      side,
    );
  assert.equal((await centres('fronts')).length, 14);
  assert.deepEqual(await centres('backs'), await centres('fronts'));
});
