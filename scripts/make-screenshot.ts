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

function findPairs(game: MemoryGame) {
  for (let first = 0; game.view.found < 3; first++) {
    for (let second = 15; game.view.cards[first]?.state !== 'matched'; second--) {
      if (second === first || game.view.cards[second]?.state === 'matched') continue;
      game.flip(first);
      game.flip(second);
    }
  }
  game.flip(game.view.cards.findIndex(({ state }) => state === 'down'));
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
  ['', 'light', 'deck-cover'],
  [
    '#/memory/animals?pairs=8',
    'light',
    'memory-card',
    (page) => page.locator('memory-game').evaluate(findPairs),
  ],
  [
    '#/puzzle/scenes?rows=4&cols=4',
    'dark',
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
