import type { Card, Face } from '../../deck/deck.js';
import type { Outcome as AnyOutcome } from '../score.js';

export type Opponent = 'easy' | 'normal' | 'hard';

export interface MemoryOptions {
  /** Pairs on the board. By default a deck of up to 12 is dealt whole, and a larger one 8 at a time. */
  readonly pairs?: number;
  /** Seconds that all cards show before the clock starts. */
  readonly preview?: number;
  /** Seconds that a wrong pair stays up. By default 1, and longer for long text. */
  readonly mismatchTime?: number | 'tap';
  /** Seconds until the game is lost. */
  readonly timeLimit?: number;
  /** No clock and no score. */
  readonly relaxed?: boolean;

  // These take effect in `memoryWithModes`.
  /** Two to four players. */
  readonly seats?: number;
  /** The computer, in the second of two seats. */
  readonly opponent?: Opponent;
  readonly faceUp?: boolean;
  /** The two sides of a pair have different backs. */
  readonly sides?: boolean;
  readonly assignment?: boolean;
}

/** How far an assignment has come. Its pairs are named by their places in the deck. */
export interface Progress {
  /** Names the deck. */
  readonly deck: number;
  readonly size: number;
  /** The round to play, from 1. */
  readonly round: number;
  readonly left: readonly number[];
  readonly missed: readonly number[];
  /** A short name for the pair at each place, by which it is found again after an edit. */
  readonly names?: readonly string[];
}

export interface Round {
  /** As it was when this round was dealt. */
  readonly progress: Progress;
  /** For each key of the board's `pairs`, the places in the deck of that pair. */
  readonly places: Readonly<Record<string, readonly number[]>>;
  readonly rounds: number;
}

export interface AssignmentView {
  readonly round: number;
  readonly rounds: number;
  /** From 0 to 100, once the last round is won. */
  readonly grade?: number;
}

/** What was dealt. It stays the same from the first flip to the last. */
export interface Board {
  /** In board order. Faces that cannot be told apart have the same `look`. */
  readonly cards: readonly { readonly face: Face; readonly look: number }[];
  /** Each entry of the deck whose two faces are on the board, under `pairKey` of their looks. */
  readonly pairs: Readonly<Record<string, Card>>;
  /** The places in the deck of the pairs that wait for later rounds, next first. */
  readonly pile: readonly number[];
  readonly round?: Round;
  /** How many of `cards` are left over when every pair is found. */
  readonly spares?: number;
}

export type Phase = 'waiting' | 'preview' | 'playing' | 'paused' | 'won' | 'lost';

export interface MemoryState {
  readonly options: MemoryOptions;
  readonly board: Board;
  /** Milliseconds on the clock. A preview counts up to 0 from below. */
  readonly time: number;
  readonly started: boolean;
  readonly paused: boolean;
  readonly flips: number;
  /** The one or two cards of the latest move, until they turn back or the next move begins. */
  readonly turned: readonly number[];
  /** When the wrong pair in `turned` turns back. */
  readonly turnBackAt?: number;
  readonly found: readonly number[];
  readonly seen: readonly number[];
  /** Keys of `board.pairs`. */
  readonly missed: readonly string[];
  /** In practice: the wrong moves that were made before a restart. */
  readonly carried?: number;
  /** With `hand-in`: the attempt that this board is part of, and its seconds before this board. */
  readonly attempt?: { readonly id: string; readonly seconds: number };

  /** With several seats: which began, which is to move, and which took each pair of `found`. */
  readonly first?: number;
  readonly turn?: number;
  readonly owners?: readonly number[];
  /** Against the computer: the cards that it has in mind. */
  readonly recalled?: readonly number[];
  /** Against the computer and face up: when a card last turned. */
  readonly actedAt?: number;
}

export type MemoryAction =
  | { readonly type: 'flip'; readonly index: number }
  | { readonly type: 'start' | 'pause' | 'resume' };

export interface Outcome extends AnyOutcome, Partial<AssignmentView> {
  /** With several seats: the pairs of each, and the seats that have the most, unless time ran out. */
  readonly points?: readonly number[];
  readonly winners?: readonly number[];
  readonly flips: number;
  /** Pairs that the player got wrong, and not by bad luck. */
  readonly missed: readonly Card[];
}

export type MemoryEvent = {
  /** With several seats, the one that moved. */
  readonly seat?: number;
} & (
  | { readonly type: 'flip'; readonly index: number; readonly face: Face }
  | { readonly type: 'match'; readonly indices: readonly number[]; readonly pair: Card }
  | { readonly type: 'mismatch'; readonly indices: readonly number[] }
  | ({ readonly type: 'end' } & Outcome)
);

export type CardState = 'down' | 'up' | 'matched';

export interface CardView {
  readonly state: CardState;
  /** Absent while the card is down or the game is paused. */
  readonly face?: Face;
  /** With `sides`: 0 for a pair's face, and 1 for its match. */
  readonly side?: 0 | 1;
  /** With several seats, the one that took this card. */
  readonly owner?: number;
}

export interface MemoryView {
  readonly phase: Phase;
  readonly turn: number;
  readonly seat: number;
  readonly cards: readonly CardView[];
  readonly pairs: number;
  readonly found: number;
  readonly moves: number;
  readonly flips: number;
  /** Time played, as of the latest flip or whole second. */
  readonly seconds: number;
  /** What is left of the preview while it lasts, and otherwise of the time limit. */
  readonly secondsLeft?: number;
  readonly relaxed: boolean;
  /** Whether every card shows, so that only a mark can tell the chosen ones. */
  readonly faceUp?: boolean;
  /** The cards of the latest move. */
  readonly turned: readonly number[];
  /** Whether those cards are a wrong pair. */
  readonly wrong: boolean;
  /** The note of the pair that the latest move found. */
  readonly note?: string;
  readonly outcome?: Outcome;
  /** The whole board, once the game is over. */
  readonly revealed?: Board;
  /** With several seats, the pairs of each. */
  readonly points?: readonly number[];
  readonly assignment?: AssignmentView;
  readonly progress?: Progress;
}

export interface Memory {
  options: MemoryOptions & Partial<Pick<Board, 'pile'>>;
  state: MemoryState;
  action: MemoryAction;
  event: MemoryEvent;
  view: MemoryView;
}
