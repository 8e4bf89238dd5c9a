import type { Card, Face } from '../../deck/deck.js';
import type { START_PILES, ZONES } from './zones.js';

export type Zone = (typeof ZONES)[number];
export type StartPile = (typeof START_PILES)[number];

export interface TableOptions {
  /** How many slots a hand has. Unset, it is 8, or with a decklist at the table any number. */
  readonly handLimit?: number;
  /** Each player's life points at the start. */
  readonly life?: number;
  /** The seat that has the turn marker at the start. */
  readonly first?: number;
}

export interface Spot {
  readonly zone: Zone;
  /** A slot of the hand or the field, or a place in a pile. A deck's top is 0. */
  readonly index?: number;
  /** Whose side it is on. By default, that of whoever acts. */
  readonly seat?: number;
  /** How many cards its pile had when it was chosen. If that has changed, `index` may mean another. */
  readonly height?: number;
  /**
   * A place in the stack on a slot of the field, where the top card is 0. A target with one joins
   * the stack. A card that is taken without one brings the rest along, within a player's own field.
   */
  readonly layer?: number;
}

/** How a card lies on the field. */
export interface Pose {
  readonly down?: boolean;
  readonly sideways?: boolean;
}

/** Without an `index`, a card goes to the first free slot, or on top of the pile. */
export interface Target extends Spot, Pose {
  readonly bottom?: boolean;
  readonly shuffle?: boolean;
}

export type TableAction =
  | { readonly type: 'search' | 'close' | 'roll' | 'toss' | 'pass' | 'straighten' | 'concede' }
  | { readonly type: 'draw' | 'mulligan'; readonly count?: number }
  | { readonly type: 'shuffle'; readonly zone?: 'deck' | 'hand' }
  | { readonly type: 'move'; readonly from: Spot; readonly to: Target }
  | ({ readonly type: 'pose'; readonly at: Spot } & Pose)
  | { readonly type: 'count'; readonly at: Spot; readonly by: number }
  | { readonly type: 'reveal' | 'copy'; readonly at: Spot }
  | { readonly type: 'token'; readonly face: Face | string }
  | { readonly type: 'look'; readonly count: number }
  | { readonly type: 'life'; readonly by: number }
  | { readonly type: 'tally'; readonly name: string; readonly by: number }
  | { readonly type: 'say'; readonly text: string }
  | Swap
  | UndoAction;

/** Makes one copy of a card start the next game in another pile. `card` is its place in the list. */
export interface Swap {
  readonly type: 'swap';
  readonly card: number;
  readonly from: StartPile;
  readonly to: StartPile;
  /** In a room, for a deck that has yet to be dealt: its mark, and the card's copies as written. */
  readonly next?: { readonly mark: number; readonly written: readonly number[] };
}

/** A player's swaps in a deck that has yet to be dealt: rows of its `Starts`, by the card's place. */
export interface NextDeck {
  readonly mark: number;
  readonly rows: Readonly<Partial<Record<number, readonly number[]>>>;
}

/** An answer with a `line` counts only for the question about that line of the log. */
export type UndoAction =
  | { readonly type: 'takeBack' }
  | { readonly type: 'answer'; readonly agrees: boolean; readonly line?: number };

export type Reason =
  | 'handFull'
  | 'deckEmpty'
  | 'fieldFull'
  | 'taken'
  | 'noCard'
  | 'notYours'
  | 'nothingToUndo'
  | 'searching'
  | 'over'
  | 'invalid';

/**
 * A line of the log, which everyone reads. It has no slot, and names a card only where that
 * shows, so that it cannot be followed into a hidden place.
 */
export interface Entry<Named> extends Pose {
  readonly seat: number;
  readonly action: Exclude<TableAction, UndoAction>['type'] | 'ask' | 'undo' | 'refuse';
  readonly card?: Named;
  readonly from?: Zone;
  readonly to?: Zone;
  /** Whose zones those are, where that is not `seat`. */
  readonly fromSeat?: number;
  readonly toSeat?: number;
  readonly bottom?: boolean;
  readonly token?: boolean;
  readonly stacked?: boolean;
  /**
   * The new life points or counters, the cards drawn or looked at, the die, the coin with 1 for
   * heads, or the number of the line that is to be undone.
   */
  readonly value?: number;
  readonly by?: number;
  readonly text?: string;
}

/**
 * Twice a card's place in its owner's list, plus the owner's seat. No view holds one. A token that
 * is no copy is in no list, so it is the JSON of its `Shown`.
 */
export type CardId = number | string;

export interface Placed extends Pose {
  readonly id: CardId;
  readonly counters?: number;
  readonly token?: boolean;
  /** The cards beneath it, from the top down. */
  readonly attached?: readonly Placed[];
}

/** One of a player's named counters. */
export interface Tally {
  readonly name: string;
  readonly value: number;
}

/** For each card of a list, how many of its copies start in each of `START_PILES`. */
export type Starts = readonly (readonly number[])[];

/** A player's wish to undo the action at this line of the log, which awaits the other's answer. */
export interface Question {
  readonly seat: number;
  readonly line: number;
}

export interface Side {
  readonly deck: readonly CardId[];
  readonly hand: readonly (CardId | null)[];
  readonly field: readonly (Placed | null)[];
  readonly discard: readonly CardId[];
  readonly banished: readonly CardId[];
  readonly sideboard: readonly CardId[];
  readonly extra: readonly CardId[];
  readonly life: number;
  readonly tallies: readonly Tally[];
  /** How many cards from the top of the deck its player sees. */
  readonly looking: number;
  readonly searching: boolean;
}

/**
 * What a player brought. Each card is the JSON of a `Shown`, since a server holds hundreds of
 * thousands, and its garbage collector would visit four objects for each.
 */
export interface List {
  readonly back?: string;
  readonly cards: readonly string[];
  /** The JSON of its `Starts` as they were written, which tells it from a list of the same cards. */
  readonly written?: string;
}

export interface TableState {
  /** A table has no clock. */
  readonly time: 0;
  readonly lists: readonly List[];
  /** For each seat. Swaps change it, and the next game of the same list is dealt by it. */
  readonly starts: readonly Starts[];
  readonly nextDecks?: readonly (NextDeck | null)[];
  readonly sides: readonly Side[];
  /** Whether a hand takes any number of cards. */
  readonly hasOpenHands?: boolean;
  readonly turn: number;
  readonly conceded?: number;
  /** For each seat, the JSON of the steps that it can take back, the latest last. No view holds one. */
  readonly history: readonly (readonly string[])[];
  readonly asking?: Question;
  /** The log, in two parts, so that an action copies and stores only the short one. The long one is pages of JSON. */
  readonly earlier: readonly string[];
  readonly latest: readonly Entry<CardId>[];
  /** How many lines there have been. */
  readonly logged: number;
}

export type Shown = Pick<Card, 'face' | 'note'>;

export interface TableCardView extends Pose {
  /** Unset for a card that this seat may not know. */
  readonly face?: Face;
  readonly note?: string;
  readonly counters?: number;
  /** Its slot, in a hand. */
  readonly slot?: number;
  readonly token?: boolean;
  /** The cards beneath it on the field, from `layer` 1 on. */
  readonly attached?: readonly TableCardView[];
}

export interface SideView {
  /** From the top down. */
  readonly deck: readonly TableCardView[];
  readonly hand: readonly TableCardView[];
  readonly field: readonly (TableCardView | null)[];
  /** These four from the bottom up. */
  readonly discard: readonly TableCardView[];
  readonly banished: readonly TableCardView[];
  readonly sideboard: readonly TableCardView[];
  readonly extra: readonly TableCardView[];
  readonly life: number;
  readonly tallies: readonly Tally[];
  /** Empty for all but its player. */
  readonly starts: Starts;
  readonly nextDeck?: NextDeck;
  readonly looking: number;
  readonly searching: boolean;
  /** The picture on the back of every hidden card of this side, whoever owns it. */
  readonly back?: string;
}

export interface LogLine extends Entry<Shown> {
  /** Counts a game's lines from 0. */
  readonly number: number;
}

export interface TableView {
  readonly phase: 'waiting' | 'playing' | 'over';
  readonly seat: number;
  readonly seats: number;
  readonly turn: number;
  readonly conceded?: number;
  /** 0 if there is none. */
  readonly handLimit: number;
  /** Whether this seat has an action to take back. */
  readonly canUndo: boolean;
  readonly asking?: Question;
  /** For a watcher, seat 0. */
  readonly you: SideView;
  /** At a table for one, it is empty. */
  readonly opponent: SideView;
  readonly log: readonly LogLine[];
}

export interface Table {
  options: TableOptions;
  state: TableState;
  action: TableAction;
  event: LogLine & { readonly type: 'change' };
  view: TableView;
}
