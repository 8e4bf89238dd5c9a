import { choice } from '../parts/settings.js';
import type { AppStrings } from '../strings/en.js';
import type { AppGame, Level } from './game.js';

const SIZES = [2, 3, 4, 5, 6, 8, 10, 12];
const SIDES = Array.from({ length: 11 }, (_, index) => String(index + 2));

const shapeOf = ({ rows = '', cols = '' }: Level) => `${rows}×${cols}`;
const modeOf = ({ mode }: Level, { modes }: AppStrings) =>
  mode === 'slide' ? modes.slide : modes.swap;

export const puzzleGame: AppGame = {
  id: 'puzzle',
  tag: 'picture-puzzle',
  canPlay: ({ pictures }) => pictures > 0,

  read(query) {
    const [rows, cols] = [query.get('rows'), query.get('cols')];
    return {
      rows: rows ?? cols ?? '3',
      cols: cols ?? rows ?? '3',
      mode: query.get('mode') ?? 'swap',
    };
  },

  usual: () => ({ rows: '3', cols: '3', mode: 'swap' }),
  within: (_entry, level) => level,
  ladder: (_entry, { mode }) => SIZES.map(String).map((side) => ({ rows: side, cols: side, mode })),
  size: ({ rows, cols }) => Number(rows) * Number(cols),
  label: (level) => [shapeOf(level), ''],
  describe: (level, strings) => `${shapeOf(level)} · ${modeOf(level, strings)}`,

  fields(level, _entry, strings, set) {
    const menu = (name: string, label: string, options: [string, string][]) =>
      choice(label, options, level[name] ?? '', (value) => set(name, value));
    const sides = SIDES.map((side): [string, string] => [side, side]);
    return [
      menu('mode', strings.mode, Object.entries(strings.modes)),
      menu('rows', strings.rows, sides),
      menu('cols', strings.columns, sides),
    ];
  },
};
