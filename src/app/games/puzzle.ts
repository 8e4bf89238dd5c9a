import type { Attributes } from '../../export/markup.js';
import type { SavedPuzzle } from '../../play/puzzle-saver.js';
import { puzzleStage } from '../puzzle/stage.js';
import type { AppStrings } from '../strings.js';
import type { Level, LevelGame } from './definition.js';

const SIZES = [2, 3, 4, 5, 6, 8, 10, 12];

export const shapeOf = ({ rows = '', cols = '' }: Level): string => `${rows}×${cols}`;
const modeOf = ({ mode }: Level, { modes }: AppStrings) =>
  mode === 'slide' ? modes.slide : modes.swap;

export const puzzleGame: LevelGame = {
  id: 'puzzle',
  name: ({ gameNames }) => gameNames.puzzle,
  hint: ({ invitation }) => invitation.puzzle,
  emoji: '🧩',
  tag: 'picture-puzzle',
  canPlay: ({ pictures }) => pictures > 0,
  opensOnPicture: true,
  load: () => import('../../../components/puzzle/picture-puzzle.js'),
  prepare: () => puzzleStage,
  loadMenu: () => import('../puzzle/menu.js'),
  loadBackup: () => import('../puzzle/backup.js'),

  owns: ({ mode, rows, cols }) => !!(mode ?? rows ?? cols),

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
  ladder: () => SIZES.map(String).map((side) => ({ rows: side, cols: side })),
  size: ({ rows, cols }) => Number(rows) * Number(cols),
  describe: (level, strings) => `${shapeOf(level)} · ${modeOf(level, strings)}`,

  progress: ({ placed, total }: SavedPuzzle, { progress }) => progress.puzzle(placed, total),
  scoring: () => 'score',
  attributes: (level) => level as Attributes,
};
