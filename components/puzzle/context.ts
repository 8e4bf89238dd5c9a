import { createContext } from '@lit/context';
import type { Face, Theme } from '../../src/deck/deck.js';
import type { PuzzleSessionView } from '../../src/play/puzzle.js';
import type { SessionRequest } from '../../src/play/session.js';
import type { Puzzle } from '../../src/rules/puzzle/types.js';
import { emit } from '../common/emit.js';
import { en, type Strings } from './strings.js';

/** How the board is shown, which is no part of the game. */
export interface PuzzleSettings {
  readonly strings: Strings;
  /** The whole picture, decoded once, from which the tiles are cut. */
  readonly canvas?: HTMLCanvasElement;
  readonly theme?: Theme;
  readonly peeking?: boolean;
  readonly numbered?: boolean;
  /** Whether an option is wrong, which no other picture would mend. */
  readonly hasBadOption?: boolean;
}

export const puzzleViewContext = createContext<PuzzleSessionView>(
  Symbol.for('flipdeck.puzzle.view'),
);
export const puzzleSettingsContext = createContext<PuzzleSettings>(
  Symbol.for('flipdeck.puzzle.settings'),
);

export const DEFAULT_SETTINGS: PuzzleSettings = { strings: en };

const TOGGLES = ['review', 'peeking', 'numbered', 'choosing'] as const;

/** Turns on or off something that shows besides the game. `review` puts the result away, or brings it back. */
export interface Toggle {
  readonly type: (typeof TOGGLES)[number];
}

export const isToggle = (request: PuzzleRequest): request is Toggle =>
  TOGGLES.some((type) => type === request.type);

/** The `detail` of a `puzzle-request` event. */
export type PuzzleRequest =
  | SessionRequest<Puzzle>
  | Toggle
  | { readonly type: 'advise' }
  | { readonly type: 'choose'; readonly picture: Face; readonly photo?: Blob };

/** Asks the puzzle around `source` to act. */
export const request = (source: EventTarget, detail: PuzzleRequest): void =>
  emit(source, 'puzzle-request', detail);
