import { define } from '../common/define.js';
import { PuzzleBoard } from './board.js';
import { PicturePuzzle } from './game.js';
import { PuzzleStatus } from './status.js';
import { PuzzleTile } from './tile.js';

export { puzzleViewContext } from './context.js';
export type * from './events.js';
export { PicturePuzzle };

define({
  'picture-puzzle': PicturePuzzle,
  'puzzle-status': PuzzleStatus,
  'puzzle-board': PuzzleBoard,
  'puzzle-tile': PuzzleTile,
});

declare global {
  interface HTMLElementTagNameMap {
    'picture-puzzle': PicturePuzzle;
    'puzzle-status': PuzzleStatus;
    'puzzle-board': PuzzleBoard;
    'puzzle-tile': PuzzleTile;
  }
}
