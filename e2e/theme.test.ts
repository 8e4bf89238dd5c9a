import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { download, file, goTo, icon, makeDeck, openApp, stored, unpack } from './author.js';
import { fieldValue, play, records, sees, tapButton, viewOf } from './player.js';
import { hosted, serve, startServer, stranger } from './site.js';

const MESSAGE = '<img src=x onerror="window.hacked=1"> & </script>well done';
const PINK = 'rgb(216, 27, 122)';
const TWO = 'Hund - dog\nKatze - cat';

const openLook = (page) => page.getByText('Colour, card back and logo').tap();
const colourOf = (element) => element.evaluate((one) => getComputedStyle(one).backgroundColor);
const isDrawn = (picture) =>
  picture.evaluate(async (one) => {
    while (!one.src) await new Promise(requestAnimationFrame);
    await one.decode();
    return one.naturalWidth > 0;
  });

/** Makes a pink deck with a message in the editor, and returns its id. */
async function dress(page, { withPictures }) {
  await makeDeck(page, TWO, { then: 'edit' });
  await openLook(page);
  await page.getByRole('radio', { name: 'Pink' }).check();
  await page.getByLabel('Message for a win').fill(MESSAGE);
  if (withPictures) {
    await page.getByLabel('Logo', { exact: true }).setInputFiles(icon('logo.png'));
    await page.getByRole('button', { name: 'Remove the logo' }).waitFor();
    await page.getByLabel('Card back').setInputFiles(icon('back.png', 'apple-touch-icon'));
    await page.getByRole('button', { name: 'Remove the card back' }).waitFor();
  }
  await stored(page);
  return (await records(page, 'listings'))[0].id;
}

async function wears(game, { withPictures }) {
  await viewOf(game);
  assert.equal(await colourOf(game.locator('memory-card [part=back]').first()), PINK);
  if (!withPictures) return;
  assert.ok(await isDrawn(game.locator('memory-status [part=logo] img').last()));
  assert.ok(await isDrawn(game.locator('memory-card [part=back] img').first()));
}

async function winsDressed(game, look) {
  await wears(game, look);
  await play(game);
  await sees(game, MESSAGE);
  if (look.withPictures) assert.ok(await isDrawn(game.locator('memory-result [part=logo] img')));
  assert.equal(await game.locator('body').evaluate(() => window.hacked), undefined);
}

test('the editor previews a look, keeps it through a reload, and takes it off again', async () => {
  const page = await openApp();
  await dress(page, { withPictures: false });
  const preview = page.locator('look-preview');
  assert.equal(await colourOf(preview.locator('[part=back]').first()), PINK);
  await preview.getByText(MESSAGE).waitFor();
  await page.getByLabel('Logo', { exact: true }).setInputFiles(file('logo.png', 'no picture'));
  await sees(page, '“logo.png” is damaged');
  await page.getByLabel('Any colour').fill('#ffee00');
  await stored(page);

  await page.reload();
  await openLook(page);
  assert.equal(await fieldValue(page, 'Any colour'), '#ffee00');
  assert.equal(await page.getByRole('radio', { checked: true }).count(), 0);
  await page.getByRole('radio', { name: 'Blue' }).check();
  await page.getByLabel('Message for a win').fill('');
  await stored(page);
  assert.equal((await records(page, 'drafts'))[0].theme, undefined);
});

test('a link, its iframe and a CSV file carry the colour and the message', async () => {
  const [page, look] = [await openApp(), { withPictures: false }];
  await goTo(page, `#/share/${await dress(page, look)}`);
  await winsDressed(await stranger(await fieldValue(page, 'Link')), look);
  await tapButton(page, 'On my website');
  await winsDressed(await hosted(await fieldValue(page, 'Snippet')), look);

  await tapButton(page, 'Iframe');
  const framing = await hosted(await fieldValue(page, 'Iframe'));
  await wears(framing.frameLocator('iframe'), look);
  await framing.frameLocator('iframe').getByRole('button', { name: 'Full screen' }).tap();
  await framing.waitForFunction(() => document.fullscreenElement?.localName === 'iframe');

  const other = await openApp();
  await tapButton(page, 'Share to play');
  await makeDeck(other, [await download(page, 'CSV')]);
  await winsDressed(other, look);
});

test('files, the snippet, print and a backup carry the whole look', async () => {
  const [page, look] = [await openApp(), { withPictures: true }];
  const id = await dress(page, look);
  await goTo(page, `#/memory/${id}?pairs=2`);
  await winsDressed(page, look);

  await goTo(page, `#/share/${id}`);
  const html = await download(page, 'One HTML file');
  await winsDressed(await stranger(pathToFileURL(html).href, { offline: true }), look);
  const deckFile = await download(page, 'Deck file');
  await tapButton(page, 'On my website');
  await winsDressed(await hosted(await fieldValue(page, 'Snippet')), look);
  const folder = await download(page, 'Save the folder');
  await tapButton(page, 'Homework');
  for (const zip of [folder, await download(page, 'SCORM package')])
    await winsDressed(await stranger((await serve(unpack(zip))).url), look);
  for (const path of [html, deckFile]) {
    const other = await openApp();
    await makeDeck(other, [path]);
    await wears(other, look);
  }

  await goTo(page, '#/library');
  const restored = await openApp('#/library');
  await restored.getByLabel('Restore').setInputFiles(await download(page, 'Back up now'));
  await sees(restored, 'Restored 1 deck');
  await goTo(restored, `#/memory/${id}?pairs=2`);
  await wears(restored, look);

  await goTo(page, `#/edit/${id}`);
  await openLook(page);
  await tapButton(page, 'Remove the card back');
  await stored(page);
  await goTo(page, `#/print/${id}`);
  assert.equal(await page.locator('.backs rect').first().getAttribute('fill'), '#d81b7a');
  assert.ok(await isDrawn(page.locator('.backs img').first()));
});

test("a room's guest sees the host's look, with its pictures from the room", async () => {
  const server = await startServer();
  const { url } = await serve();
  const enter = (deck) =>
    hosted(`<script type="module" src="${url}embed/memory-game.js"></script>
      <memory-game room="ws://127.0.0.1:${server.port}/rooms/a" face-up></memory-game>
      <script>document.querySelector('memory-game').deck = ${JSON.stringify(deck)}</script>`);
  const host = await enter({
    back: `${url}icon-512.png`,
    theme: { accent: '#d81b7a', logo: `${url}icon-192.png`, message: 'Bravo' },
    cards: [{ face: 'a' }, { face: 'b' }],
  });
  await host.waitForFunction(() => document.querySelector('memory-game').view?.room?.capacity);
  const guest = await enter(null);
  await wears(guest, { withPictures: true });
  assert.match(await guest.locator('[part=logo] img').getAttribute('src'), /\/rooms\/a\/media\//);

  await host.locator('memory-game').evaluate((game) => {
    const faces = game.view.cards.map(({ face }) => face.text);
    for (const text of 'ab')
      [faces.indexOf(text), faces.lastIndexOf(text)].map((at) => game.flip(at));
  });
  await sees(host, 'Bravo');
  await sees(guest, 'Winner');
  assert.equal(await guest.locator('flipdeck-confetti, .message').count(), 0);
});

test('the accent colours all three games, unless the page has its own', async () => {
  const { url } = await serve();
  const tags = ['memory-game', 'picture-puzzle', 'card-table'];
  const cards = [{ face: { image: `${url}icon-192.png` } }, { face: 'b' }];
  const page = await hosted(`
    ${tags.map((tag) => `<script type="module" src="${url}embed/${tag}.js"></script><${tag}></${tag}>`).join('')}
    <script>
      for (const game of document.querySelectorAll('${tags.join()}'))
        game.deck = ${JSON.stringify({ theme: { accent: '#d81b7a' }, cards })};
    </script>`);
  await page.locator('puzzle-tile').first().waitFor();
  await tapButton(page.locator('picture-puzzle'), 'Tile numbers');
  const coloured = [
    'memory-card [part=back]',
    'picture-puzzle [aria-pressed=true]',
    'table-card [part=back]',
  ];
  const colours = () =>
    Promise.all(
      coloured.map((selector) =>
        page
          .locator(selector)
          .first()
          .evaluate((one) => {
            const canvas = document.createElement('canvas').getContext('2d');
            canvas.fillStyle = getComputedStyle(one).backgroundColor;
            canvas.fillRect(0, 0, 1, 1);
            return canvas.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
          }),
      ),
    );
  assert.deepEqual(await colours(), Array(3).fill('216,27,122'));
  await page.evaluate(() => document.body.style.setProperty('--flipdeck-accent', '#006400'));
  assert.deepEqual(await colours(), Array(3).fill('0,100,0'));
});
