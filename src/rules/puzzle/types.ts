import type { Face } from '../../deck/deck.js';
import type { Outcome } from '../score.js';

export type Mode = 'swap' | 'slide';

export interface PuzzleOptions {
  readonly rows: number;
  readonly cols: number;
  readonly mode: Mode;
}

/** For each position, row by row from 0, the home of the tile that is there. */
export type Tiles = readonly number[];

/** Two positions. In a slide puzzle, `to` is the gap, and every tile from `from` up to it moves. */
export interface Move {
  readonly from: number;
  readonly to: number;
}

/** What was dealt. It stays the same from the first move to the last. */
export interface PuzzleBoard {
  readonly picture: Face;
  readonly tiles: Tiles;
}

export interface PuzzleState {
  readonly options: PuzzleOptions;
  readonly board: PuzzleBoard;
  readonly tiles: Tiles;
  /** The moves that have not been undone. */
  readonly moves: readonly Move[];
  readonly hints: number;
  /** The advice that is showing, until the next move. */
  readonly hint?: Move;
  /** Milliseconds on the clock, which starts with the first move or hint. */
  readonly time: number;
  readonly started: boolean;
  readonly paused: boolean;
}

export type PuzzleAction =
  | { readonly type: 'move'; readonly from: number; readonly to?: number }
  | ({ readonly type: 'hint' } & Move)
  | { readonly type: 'back' | 'pause' | 'resume' };

export interface PuzzleOutcome extends Outcome {
  readonly hints: number;
}

export type PuzzleEvent =
  | ({ readonly type: 'move'; readonly undone: boolean } & Move)
  | ({ readonly type: 'hint' } & Move)
  | ({ readonly type: 'end' } & PuzzleOutcome);

export interface PuzzleView extends PuzzleOptions {
  readonly phase: 'waiting' | 'playing' | 'paused' | 'won';
  readonly picture: Face;
  /** In a slide puzzle, the tile with the last home is the gap. */
  readonly tiles: Tiles;
  /** How many tiles are at home, of how many. The gap is not counted. */
  readonly placed: number;
  readonly total: number;
  readonly moves: number;
  readonly hints: number;
  readonly hint?: Move;
  readonly par: number;
  /** Time played, as of the latest move or whole second. */
  readonly seconds: number;
  readonly outcome?: PuzzleOutcome;
}

export interface Puzzle {
  options: PuzzleOptions;
  state: PuzzleState;
  action: PuzzleAction;
  event: PuzzleEvent;
  view: PuzzleView;
}
