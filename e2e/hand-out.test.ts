import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { seeded } from '../src/deck/random.js';
import {
  ANIMALS,
  deckOf,
  download,
  file,
  goTo,
  icon,
  makeDeck,
  openApp,
  paste,
  unpack,
} from './author.js';
import { play, sees, tapButton, tapLink, viewOf } from './player.js';
import {
  hosted,
  installed,
  INSTALLING,
  phone,
  scratchFolder,
  serve,
  stranger,
  visit,
} from './site.js';

const HOSTILE = [
  '</script><script>window.hacked=1</script>',
  '<img src=x onerror="window.hacked=1"><!--',
  '=cmd|calc!A1 & "50%" #?',
  'javascript:window.hacked=1',
];

/** Random letters, which compress worse than any real list. */
function wordList(pairs) {
  const random = seeded('words');
  const word = () =>
    Array.from(
      { length: 5 + random() * 7 },
      () => 'abcdefghiklmnoprstuäé'[Math.floor(random() * 21)],
    ).join('');
  return Array.from({ length: pairs }, () => `${word()}\t${word()}`);
}

async function winsUnharmed(game, page = game) {
  await page.bringToFront();
  assert.equal((await play(game)).phase, 'won');
  assert.equal(await game.locator('body').evaluate(() => window.hacked), undefined);
}

async function readCode(page) {
  const wasm = new URL(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm'));
  prepareZXingModule({ overrides: { wasmBinary: readFileSync(wasm) } });
  return (await readBarcodes(await page.screenshot()))[0]?.text;
}

async function chooseTwoPairs(page) {
  await page.getByText('Settings').tap();
  await page.getByRole('combobox', { name: 'Pairs' }).selectOption('2');
}

const textOf = (page, name) => page.getByLabel(name, { exact: true }).inputValue();

test('offline, a pasted list is played, and so is each export in a fresh profile', async () => {
  const site = await serve();
  const page = await visit(
    await phone({ ...INSTALLING, viewport: { width: 1024, height: 640 } }),
    site.url,
  );
  await installed(page);
  const { folder } = site;
  site.folder = scratchFolder();
  await page.context().setOffline(true);
  await page.reload();

  await sees(page, 'Your decks');
  await paste(
    page,
    [...wordList(38), HOSTILE.slice(0, 2).join('\t'), HOSTILE.slice(2).join('\t')].join('\n'),
  );
  await sees(page, '40 pairs found');
  await page.getByLabel('Title').fill('</title><b>Unit 3');
  await tapButton(page, 'Save and play');
  await play(page, 1);
  const deck = await deckOf(page);
  assert.deepEqual(
    deck.cards.slice(-2).flatMap(({ face, match }) => [face.text, match.text]),
    HOSTILE,
  );

  await tapLink(page, 'Hand out');
  await sees(page, 'an address that others cannot reach');
  await chooseTwoPairs(page);
  await page.getByLabel('Read cards aloud').check();
  await page.getByRole('textbox', { name: 'Link' }).evaluate(async (box) => {
    while (!box.value.endsWith('speak=1')) await new Promise(requestAnimationFrame);
  });
  await tapButton(page, 'Show full screen');
  await page.getByRole('dialog').waitFor();
  const link = await readCode(page);
  await tapButton(page, 'Close');
  assert.equal(link, await textOf(page, 'Link'));
  const snippet = await textOf(page, 'Snippet');
  await tapButton(page, 'Iframe');
  const frame = await textOf(page, 'Iframe');
  const [html, upload, deckFile, csv] = [
    await download(page, 'One HTML file'),
    await download(page, 'Save the folder'),
    await download(page, 'Deck file'),
    await download(page, 'CSV'),
  ];
  assert.equal(basename(html), 'title b Unit 3.html');
  await goTo(page, '#/library');
  const backup = await download(page, 'Back up now');
  site.folder = folder;

  const byLink = await stranger(link);
  const bySnippet = await hosted(snippet);
  const byFile = await stranger(pathToFileURL(html).href, { offline: true });
  const byFolder = await stranger((await serve(unpack(upload))).url);
  const framing = await hosted(frame);
  for (const [game, host] of [
    [byLink],
    [bySnippet],
    [byFile],
    [byFolder],
    [framing.frameLocator('iframe'), framing],
  ]) {
    assert.equal((await viewOf(game)).pairs, 2);
    assert.deepEqual((await deckOf(game)).cards, deck.cards);
    assert.ok(await game.locator('memory-game').evaluate(({ speak }) => speak));
    await winsUnharmed(game, host);
  }
  assert.deepEqual(
    byLink.requested.filter((url) => !url.startsWith(site.origin)),
    [],
  );
  assert.deepEqual(byFile.requested, [byFile.url()]);
  assert.equal(await byFile.title(), deck.title);
  assert.equal(byFolder.requested.length, 2);
  assert.ok((await framing.locator('iframe').boundingBox()).height >= 600);

  for (const path of [deckFile, csv, html]) {
    const other = await stranger(site.url);
    await makeDeck(other, [path]);
    assert.deepEqual(await deckOf(other), deck);
    await play(other, 1);
  }

  const restored = await stranger(`${site.url}#/library`);
  await restored.getByLabel('Restore').setInputFiles(backup);
  await sees(restored, 'Restored 1 deck');
  await tapLink(restored, 'Unit 3');
  assert.equal((await viewOf(restored)).found, 1);
  assert.deepEqual(await deckOf(restored), deck);
});

test('a picture deck resumes, and travels by file, folder and snippet without its scripts', async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" onload="top.hacked=1"><script>top.hacked=1</script><circle r="30"/></svg>';
  const page = await openApp();
  await makeDeck(page, [
    icon('fox.png'),
    file('owl.svg', svg),
    icon('back.png', 'apple-touch-icon'),
  ]);
  const widths = (game) =>
    game
      .locator('flipdeck-face img')
      .evaluateAll((all) =>
        Promise.all(all.map((one) => one.decode().then(() => one.naturalWidth > 0))),
      );
  await play(page, 1);
  await page.goBack();
  await page.goForward();
  await viewOf(page);
  await page.reload();
  assert.equal((await viewOf(page)).found, 1);
  assert.ok((await widths(page)).every(Boolean));
  const deck = await deckOf(page);

  await tapLink(page, 'Hand out');
  await sees(page, 'A link carries only text');
  const snippet = await textOf(page, 'Snippet');
  const [html, upload, deckFile] = [
    await download(page, 'Save an HTML file instead'),
    await download(page, 'Save the folder'),
    await download(page, 'Deck file'),
  ];
  assert.deepEqual(
    Object.keys(unzipSync(readFileSync(upload))).filter((name) => name.endsWith('svg')),
    [],
  );
  const uploaded = await serve(unpack(upload));
  await tapButton(page, 'Iframe');
  await page.getByLabel('Address of the uploaded folder').fill('javascript:alert(1)');
  assert.equal(await page.getByRole('textbox', { name: 'Iframe' }).count(), 0);
  await page.getByLabel('Address of the uploaded folder').fill(uploaded.url);
  const framing = await hosted(await textOf(page, 'Iframe'));

  const byFile = await stranger(pathToFileURL(html).href, { offline: true });
  const bySnippet = await hosted(snippet);
  await viewOf(bySnippet);
  assert.deepEqual(
    bySnippet.requested.filter((url) => url.endsWith('.js')).map((url) => basename(url)),
    ['memory-game.js'],
  );
  for (const [game, host] of [[byFile], [bySnippet], [framing.frameLocator('iframe'), framing]]) {
    await winsUnharmed(game, host);
    assert.deepEqual(await widths(game), [true, true, true, true]);
    assert.equal(await game.locator('[part=back] img').count(), 4);
  }

  const other = await openApp();
  await makeDeck(other, [deckFile]);
  assert.deepEqual(await deckOf(other), deck);
});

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
  await sees(page, 'Zahlen');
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
  await tapLink(page, 'Printable cards');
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
