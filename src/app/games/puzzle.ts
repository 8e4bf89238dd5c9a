import { html } from 'lit';
import type { PicturePuzzle } from '../../../components/puzzle/game.js';
import { lasting } from '../../deck/media.js';
import type { Attributes } from '../../export/markup.js';
import type { SavedPuzzle } from '../../play/puzzle-saver.js';
import { attributes } from '../parts/attributes.js';
import type { AppStrings } from '../strings.js';
import type { Level, LevelGame, Stage } from './definition.js';

const SIZES = [2, 3, 4, 5, 6, 8, 10, 12];

export const shapeOf = ({ rows = '', cols = '' }: Level): string => `${rows}×${cols}`;
const modeOf = ({ mode }: Level, { modes }: AppStrings) =>
  mode === 'slide' ? modes.slide : modes.swap;

function puzzleStage(stage: Stage) {
  const onStart = ({ target, detail }: HTMLElementEventMap['puzzle-start']) => {
    stage.onStart(lasting(detail.picture.image ?? ''));
    // A first puzzle begins with the choice of a picture.
    if (stage.picture || detail.resumed || (stage.entry?.pictures ?? 0) < 2) return;
    const puzzle = target as PicturePuzzle;
    // A game takes no focus itself, but passes it on to its gallery.
    puzzle.querySelector('h1')?.focus({ preventScroll: true });
    puzzle.choose();
  };
  return html`
    <picture-puzzle
      class="game"
      ${attributes(stage.level)}
      persist=${stage.persist}
      ?sound=${stage.sound}
      .deck=${stage.entry?.deck}
      @puzzle-start=${onStart}
      @puzzle-end=${({ detail }: HTMLElementEventMap['puzzle-end']) => stage.onEnd?.({ isPassed: detail.won })}
    >
      <puzzle-status class="status" slot="status">${stage.heading}</puzzle-status>
      ${stage.actions}
    </picture-puzzle>
  `;
}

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
  loadMenu: () => import('./puzzle-menu.js'),
  loadBackup: () => import('./puzzle-backup.js'),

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
