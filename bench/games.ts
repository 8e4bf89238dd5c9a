import type { Page } from 'playwright-core';
import type { MemoryGame } from '../components/memory/game.js';

export interface Game {
  /** Its name on the command line, and that of its folder on the site. */
  readonly id: string;
  readonly name: string;
  /** The source of its page's script. Flipdeck has none: it is built as it is released. */
  readonly entry?: string;
  readonly fromNpm?: boolean;
  readonly maxCards?: number;
  /** Selectors that lead, through any shadow roots, to the box of each card that rotates. */
  readonly path: readonly string[];
  readonly head: string;
  readonly body: (cards: number) => string;
  /** For a game that keeps faces out of the DOM: reads its seeded board, and spoils that page. */
  readonly learnFaces?: (page: Page) => Promise<string[]>;
}

const script = (src: string) => `<script type="module" src="${src}"></script>`;
const stylesheet = (href: string) => `<link rel="stylesheet" href="${href}">`;

/** As many as Flipdeck chooses on the phone, so that all games draw cards of about one size. */
const columns = (cards: number) => (cards > 16 ? 8 : 4);

export const flipdeck: Game = {
  id: 'flipdeck',
  name: 'Flipdeck',
  path: ['memory-game', 'memory-board', 'memory-card', '[part~=card]'],
  head: script('/flipdeck/memory-game.js'),
  body: (cards) => `<memory-game pairs="${cards / 2}" seed="bench"></memory-game>`,
  learnFaces: (page) =>
    page.$eval('memory-game', (game: MemoryGame) =>
      game.view.cards.map((_card, index) => {
        game.flip(index);
        return game.view.cards[index]?.face?.text ?? '';
      }),
    ),
};

export const bareGrid: Game = {
  id: 'bare',
  name: 'Bare Lit grid',
  entry: 'pages/bare-grid.ts',
  path: ['bare-grid', '.card'],
  head: script('/bare/index.js'),
  body: (cards) =>
    `<bare-grid pairs="${cards / 2}" style="--columns: ${columns(cards)}"></bare-grid>`,
};

const match: Game = {
  id: 'match',
  name: "`match` 1.2.11, with the bare grid's flip",
  entry: 'pages/match.js',
  fromNpm: true,
  path: ['#match > div'],
  head: script('/match/index.js') + stylesheet('/match/index.css'),
  body: (cards) => `<div id="match" data-cards="${cards}" data-columns="${columns(cards)}"></div>`,
};

const react: Game = {
  id: 'react',
  name: '`react-card-memory-game` 1.1.6, with React 18',
  entry: 'pages/react.js',
  fromNpm: true,
  maxCards: 24,
  path: ['.ReactFlipCard_flipCard'],
  head: script('/react/index.js') + stylesheet('/react/index.css'),
  body: (cards) => `<div id="react" data-cards="${cards}"></div>`,
};

export const GAMES: readonly Game[] = [flipdeck, bareGrid, match, react];

export const canDeal = ({ maxCards = Infinity }: Game, cards: number): boolean => cards <= maxCards;
