// Draws the README's picture from the built app. Run it with `npx tsx scripts/make-screenshot.ts`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import type { CardTable, MemoryGame, PicturePuzzle } from '../components/index.js';
import { launchOptions } from './browser.js';
import { launchFlipdeck } from './processes.js';

const PHONE = { width: 390, height: 780 };
const GAP = 20;

/** Tries every two cards until it has so many pairs. Then it turns one more card. */
function findPairs(game: MemoryGame, count: number) {
  for (let first = 0; game.view.found < count; first++) {
    for (let second = 15; game.view.cards[first]?.state !== 'matched'; second--) {
      if (second === first || game.view.cards[second]?.state === 'matched') continue;
      game.flip(first);
      game.flip(second);
    }
  }
  game.flip(game.view.cards.findIndex(({ state }) => state === 'down'));
}

const WORDS = {
  Eichhörnchen: 'squirrel',
  Schmetterling: 'butterfly',
  Igel: 'hedgehog',
  Schildkröte: 'turtle',
  Fuchs: 'fox',
  Marienkäfer: 'ladybird',
  Eule: 'owl',
  Fledermaus: 'bat',
};

async function playWords(page: Page) {
  await page.getByLabel('Paste or type').fill(
    Object.entries(WORDS)
      .map((pair) => pair.join(' - '))
      .join('\n'),
  );
  await page.getByLabel('Title').fill('Tiere');
  await page.getByRole('button', { name: 'Save and play' }).click();
  await page.locator('memory-card').first().waitFor();
  await page.locator('memory-game').evaluate(findPairs, 3);
}

/** With a preview, every card is known. */
function win(game: MemoryGame) {
  game.start();
  const images = game.view.cards.map(({ face }) => face?.image);
  const finishing = setInterval(() => {
    if (game.view.phase !== 'playing') return;
    clearInterval(finishing);
    for (const image of new Set(images))
      for (const index of [images.indexOf(image), images.lastIndexOf(image)]) game.flip(index);
  });
}

function placeTiles(game: PicturePuzzle) {
  for (let home = 0; home < 7; home++) game.move(game.view.tiles.indexOf(home), home);
}

function playCards(table: CardTable) {
  for (let count = 0; count < 8; count++) table.draw();
  table.move({ zone: 'hand', index: 7 }, { zone: 'field', index: 1 });
  table.move({ zone: 'hand', index: 6 }, { zone: 'field', index: 2, down: true });
  table.move({ zone: 'hand', index: 5 }, { zone: 'field', index: 8 });
  table.move({ zone: 'hand', index: 4 }, { zone: 'discard' });
}

const SCENES: [
  route: string,
  'light' | 'dark',
  piece: string,
  act?: (page: Page) => Promise<void>,
][] = [
  ['', 'light', 'footer'],
  ['#/new', 'light', 'textarea', playWords],
  [
    '#/memory/animals?pairs=6&preview=1',
    'dark',
    'memory-card',
    async (page) => {
      await page.locator('memory-game').evaluate(win);
      await page.getByRole('dialog').waitFor();
    },
  ],
  [
    '#/puzzle/scenes?rows=4&cols=4',
    'light',
    'puzzle-gallery',
    (page) => page.locator('picture-puzzle').evaluate(placeTiles),
  ],
  [
    '#/table/playing-cards',
    'light',
    '[part=spot]',
    (page) => page.locator('card-table').evaluate(playCards),
  ],
];

const data = mkdtempSync(join(tmpdir(), 'flipdeck-'));
const server = await launchFlipdeck(['--data', data]);
const browser = await chromium.launch(launchOptions());
try {
  const shots = [];
  for (const [route, colorScheme, piece, act] of SCENES) {
    const page = await browser.newPage({ viewport: PHONE, colorScheme, locale: 'en-GB' });
    await page.goto(`http://127.0.0.1:${server.port}/${route}`);
    await page.locator(piece).first().waitFor();
    await act?.(page);
    // A phone shows no focus ring, and has a narrower typeface than most Linux machines.
    await page.locator('html').evaluate((root) => {
      (document.activeElement as HTMLElement).blur();
      root.style.setProperty('--flipdeck-font', 'Inter, system-ui');
    });
    await page.waitForTimeout(1000);
    const png = (await page.screenshot()).toString('base64');
    shots.push(`<img style="border-radius: 28px" src="data:image/png;base64,${png}">`);
  }
  const page = await browser.newPage({
    viewport: { width: (PHONE.width + GAP) * shots.length + GAP, height: PHONE.height + 2 * GAP },
  });
  await page.setContent(
    `<body style="display: flex; align-items: start; gap: ${GAP}px; margin: ${GAP}px; background: #d0d5dd">${shots.join('')}`,
  );
  await page.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await browser.close();
  await server.stop();
  rmSync(data, { recursive: true });
}
