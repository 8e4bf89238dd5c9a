import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deckAccents, faintIn, pageStyles, SCHEMES } from './contrast.js';
import { GAMES, handOf } from './games.js';
import { play, sees, tapButton, tapCard } from './player.js';
import { admit, pastCountdown } from './projector.js';
import { serverFor } from './room-client.js';
import { hosted, serve, startServer } from './site.js';

const [MEMORY, PUZZLE, TABLE] = GAMES;
const SEED = process.env.CONTRAST_SEED ?? 'contrast';
const STYLES = pageStyles(SEED, 12);
const WORDS = `<dl><dt>Hund<dd>dog<dt>Maus<dd><img src="FILES../none.png" alt="mouse" data-credit="CC0"></dl>`;

/** A page with the built embeds, whose colours the minifier has been at. */
async function host(markup, before = '') {
  const { url } = await serve('dist/embed');
  const scripts = [...GAMES.map(({ tag }) => tag), 'memory-race'].map(
    (tag) => `<script type="module" src="${url}${tag}.js"></script>`,
  );
  return hosted(
    `<script>window.__name = (named) => named; ${before}</script>${scripts.join('')}${markup.replace('FILES', url)}`,
  );
}

async function isReadable(page, text) {
  await sees(page, text);
  const { checked, faint } = await page.evaluate(faintIn, STYLES);
  assert.ok(checked > 0);
  assert.deepEqual(faint, []);
}

test('the memory game is readable on any page, with any accent', async () => {
  const page = await host(`<memory-game players="Ann,Bo" sides></memory-game>`);
  await tapCard(page, 0);
  await isReadable(page, 'Ann');
  await tapButton(page, 'Pause');
  await isReadable(page, 'Resume');

  const words = await host(`<memory-game><dl><dt>Hund<dd>dog<dt>Maus<dd>mouse</dl></memory-game>`);
  await play(words);
  await isReadable(words, 'Score');
  await isReadable(await host(`<memory-game assignment face-up>${WORDS}</memory-game>`), 'Round 1');
  await isReadable(await host(`<memory-game pairs="many"></memory-game>`), 'whole number');
});

test('the puzzle is readable on any page, with any accent', async () => {
  const page = await host(`<picture-puzzle ${PUZZLE.small}></picture-puzzle>`);
  const hand = await handOf(page, PUZZLE);
  await tapButton(page, 'Tile numbers');
  await isReadable(page, 'In place');
  await tapButton(page, 'Choose a picture');
  await isReadable(page, 'Your photo');
  await tapButton(page, 'Close');
  await PUZZLE.finish(hand);
  await isReadable(page, 'Play again');
});

test('the card table is readable on any page, with any accent', async () => {
  const page = await host('<card-table></card-table>');
  const hand = await handOf(page, TABLE);
  await TABLE.begin(hand);
  await hand.tap('[data-spot="0 hand 0"]', 0);
  await isReadable(page, 'Sideways');
  for (const [name, text] of [
    ['Life points', 'Gain'],
    ['More', 'Shuffle the hand'],
    [/^Draw$/, 'Mulligan'],
    [/^Log/, 'Drew a card'],
  ]) {
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name }).first().tap();
    await page.getByRole('dialog').waitFor();
    await isReadable(page, text);
  }
});

for (const game of [PUZZLE, TABLE]) {
  test(`the warning of ${game.tag} that it cannot save is readable`, async () => {
    const refuse = `indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }`;
    const page = await host(`<${game.tag} persist="a"></${game.tag}>`, refuse);
    await game.begin(await handOf(page, game));
    await isReadable(page, 'cannot save');
  });
}

for (const game of [MEMORY, TABLE]) {
  test(`a room of ${game.tag} is readable on any page, with any accent`, async () => {
    const server = await startServer();
    const enter = (name) =>
      host(
        `<${game.tag} room="ws://127.0.0.1:${server.port}/rooms/a" player="${name}"></${game.tag}>`,
      );
    const page = await enter('Red');
    await isReadable(page, 'Red (you)');
    const guest = await enter('Blue');
    await handOf(guest, game);
    await guest.close();
    await isReadable(page, 'Away: Blue');
  });
}

for (const game of GAMES) {
  test(`${game.tag} is readable with any deck's accent`, async () => {
    const page = await host(`<${game.tag} ${game.small ?? ''}></${game.tag}>`);
    const element = page.locator(game.tag);
    const dress = (accent) =>
      element.evaluate(async (game, accent) => {
        game.deck = { ...game.deck, theme: { accent, message: 'Bravo' } };
        while (game.deck?.theme?.accent !== accent) await new Promise(requestAnimationFrame);
        await game.updateComplete;
      }, accent);
    const hand = await handOf(page, game);
    await dress('#000000');
    await (game === TABLE ? game.begin(hand) : game.finish(hand));
    if (game !== TABLE) await sees(page, 'Bravo');
    for (const accent of deckAccents(SEED, 16)) {
      await dress(accent);
      const { checked, faint } = await page.evaluate(faintIn, SCHEMES);
      assert.ok(checked > 0);
      assert.deepEqual(faint, [], accent);
    }
  });
}

test('the projector is readable on any page, with any accent', async (t) => {
  const server = await serverFor(t);
  const page = await host(`<memory-race room="ws://127.0.0.1:${server.port}/races/a" teams="4">
    <dl><dt>a<dd>A<dt>b<dd>B<dt>c<dd>C</dl></memory-race>`);
  const pupils = await admit(page, server, ['', '', '', '', '', '']);
  await isReadable(page, 'Purple team');
  await tapButton(page, 'Start');
  await pastCountdown(page, server);
  await Promise.all(pupils.map((pupil) => pupil.find(1)));
  await pupils[0].play(pupils[0].two(false));
  await isReadable(page, 'In the lead');
  await tapButton(page, 'End');
  await isReadable(page, 'for everyone?');
  await page.locator('memory-race').evaluate((race) => race.end());
  await isReadable(page, 'Hardest');
});

test('an accent that is readable already is shown as it was given', async () => {
  const page = await host(
    '<memory-game preview="9" style="--flipdeck-accent: #b3261e"></memory-game>',
  );
  const shown = await page
    .getByRole('button', { name: 'Start', exact: true })
    .evaluate((button) => {
      const canvas = document.createElement('canvas').getContext('2d');
      const { color, backgroundColor } = getComputedStyle(button);
      button.classList.remove('main');
      return [color, backgroundColor, getComputedStyle(button).color].map((colour) => {
        canvas.fillStyle = colour;
        canvas.fillRect(0, 0, 1, 1);
        return canvas.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
      });
    });
  assert.deepEqual(shown, ['255,255,255', '179,38,30', '179,38,30']);
});
