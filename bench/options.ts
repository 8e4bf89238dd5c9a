import { parseArgs } from 'node:util';
import { GAMES } from './games.js';

const SIZES = [16, 200];
const PARTS = [
  'games',
  'visits',
  'faces',
  'decks',
  'deal',
  'win',
  'app',
  'own',
  'puzzle',
  'table',
  'projector',
  'pictures',
  'opponents',
  'grades',
  'rooms',
  'hand-ins',
  'report',
] as const;

/** The choices that a flag names between commas, or all of them without the flag. */
function choose<Choice>(
  flag: string,
  written: string | undefined,
  choices: readonly Choice[],
  nameOf: (choice: Choice) => string = String,
) {
  const known = choices.map(nameOf);
  const names = written?.split(',') ?? known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Error(`--${flag} takes any of ${known.join(',')}, but not "${unknown}"`);
  }
  return choices.filter((choice) => names.includes(nameOf(choice)));
}

export function readOptions() {
  const { values } = parseArgs({
    options: {
      runs: { type: 'string', default: '7' },
      games: { type: 'string' },
      sizes: { type: 'string' },
      parts: { type: 'string' },
    },
  });
  if (!/^[1-9]\d*$/.test(values.runs)) {
    throw new Error(`--runs takes a whole number from 1, but not "${values.runs}"`);
  }
  return {
    runs: Number(values.runs),
    games: choose('games', values.games, GAMES, ({ id }) => id),
    sizes: choose('sizes', values.sizes, SIZES),
    parts: choose('parts', values.parts, PARTS),
  };
}
