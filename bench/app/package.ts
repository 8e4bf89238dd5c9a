import type * as Decks from '../../src/deck/index.js';
import type * as Rules from '../../src/rules/index.js';
import { figure, section, table } from '../markdown.js';
import { median } from '../sampling.js';
import { phraseCards } from './belongings.js';

const SIZES = [
  { cards: 1_000, pairs: 10, side: 4 },
  { cards: 10_000, pairs: 100, side: 12 },
];

/** The built package is not there yet when the types are checked. */
const built = <Module>(name: string) =>
  import(`../../dist/lib/src/${name}/index.js`) as Promise<Module>;

/** Times the package's headless parts, in this process. */
export async function packageSection(runs: number): Promise<string> {
  const { parseDeck, seeded } = await built<typeof Decks>('deck');
  const { memory, puzzle } = await built<typeof Rules>('rules');
  const random = seeded('package');

  function time(job: () => unknown) {
    const times = Array.from({ length: runs }, () => {
      const start = performance.now();
      job();
      return performance.now() - start;
    });
    return figure(median(times), 2);
  }

  const columns = SIZES.map(({ cards, pairs, side }) => {
    const input = { cards: phraseCards('package', cards) };
    const deck = parseDeck(input);
    const state = memory.setup([deck], { pairs }, random);
    return [
      `${figure(cards)}, ${pairs}, ${side * side}`,
      time(() => parseDeck(input)),
      time(() => memory.setup([deck], { pairs }, random)),
      time(() => [
        memory.apply(state, 0, { type: 'flip', index: 0 }, random),
        memory.view(state, 0),
      ]),
      time(() =>
        puzzle.view(puzzle.setup([deck], { rows: side, cols: side, mode: 'slide' }, random), 0),
      ),
    ];
  });
  const steps = [
    '_Cards, pairs, tiles_',
    '`parseDeck`',
    'A deal',
    'A flip and a view',
    'A slide puzzle and its view',
  ];
  return section(
    'The package in Node',
    table(
      ['Step, ms', 'Usual', 'Ten times'],
      steps.map((step, row) => [step, ...columns.map((column) => column[row] ?? '')]),
    ),
  );
}
