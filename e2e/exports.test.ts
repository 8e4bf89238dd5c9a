import { unzipSync } from 'fflate';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import {
  deckOf,
  download,
  file,
  goTo,
  icon,
  makeDeck,
  openApp,
  paste,
  unpack,
  wordList,
} from './author.js';
import { playAs } from './deck-page.js';
import { filesWith } from './embed-files.js';
import { fieldValue, play, sees, tapButton, tapLink, viewOf } from './player.js';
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
  assert.equal(link, await fieldValue(page, 'Link'));
  const [html, deckFile, csv] = [
    await download(page, 'One HTML file'),
    await download(page, 'Deck file'),
    await download(page, 'CSV'),
  ];
  await tapButton(page, 'On my website');
  const snippet = await fieldValue(page, 'Snippet');
  await tapButton(page, 'Iframe');
  const frame = await fieldValue(page, 'Iframe');
  const upload = await download(page, 'Save the folder');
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
  await playAs(restored);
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
      .locator('memory-card flipdeck-face img')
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
  const [html, deckFile] = [
    await download(page, 'Save an HTML file instead'),
    await download(page, 'Deck file'),
  ];
  await tapButton(page, 'On my website');
  const snippet = await fieldValue(page, 'Snippet');
  const upload = await download(page, 'Save the folder');
  assert.deepEqual(
    Object.keys(unzipSync(readFileSync(upload))).filter((name) => name.endsWith('svg')),
    [],
  );
  const uploaded = await serve(unpack(upload));
  await tapButton(page, 'Iframe');
  await page.getByLabel('Address of the uploaded folder').fill('javascript:alert(1)');
  assert.equal(await page.getByRole('textbox', { name: 'Iframe' }).count(), 0);
  await page.getByLabel('Address of the uploaded folder').fill(uploaded.url);
  const framing = await hosted(await fieldValue(page, 'Iframe'));

  const byFile = await stranger(pathToFileURL(html).href, { offline: true });
  const bySnippet = await hosted(snippet);
  await viewOf(bySnippet);
  await bySnippet.locator('memory-game').evaluate((game) => game.updateComplete);
  assert.deepEqual(
    bySnippet.requested.filter((url) => url.endsWith('.js')).map((url) => basename(url)),
    ['memory-game.js', ...filesWith('memory-strip').filter((name) => name.startsWith('lazy'))],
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
