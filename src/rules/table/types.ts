import type { Card, Face } from '../../deck/deck.js';
import type { ZONES } from './zones.js';

export type Zone = (typeof ZONES)[number];

export interface TableOptions {
  /** How many slots a hand has. */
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
  | { readonly type: 'draw' | 'search' | 'close' | 'roll' | 'toss' | 'pass' | 'concede' }
  | { readonly type: 'shuffle'; readonly zone?: 'deck' | 'hand' }
  | { readonly type: 'move'; readonly from: Spot; readonly to: Target }
  | ({ readonly type: 'pose'; readonly at: Spot } & Pose)
  | { readonly type: 'count'; readonly at: Spot; readonly by: number }
  | { readonly type: 'reveal'; readonly at: Spot }
  | { readonly type: 'look'; readonly count: number }
  | { readonly type: 'life'; readonly by: number }
  | { readonly type: 'say'; readonly text: string };

export type Reason =
  | 'handFull'
  | 'deckEmpty'
  | 'fieldFull'
  | 'taken'
  | 'noCard'
  | 'notYours'
  | 'notYourTurn'
  | 'searching'
  | 'over'
  | 'invalid';

/**
 * A line of the log, which everyone reads. It has no slot, and names a card only where that
 * shows, so that it cannot be followed into a hidden place.
 */
export interface Entry<Named> extends Pose {
  readonly seat: number;
  readonly action: TableAction['type'];
  readonly card?: Named;
  readonly from?: Zone;
  readonly to?: Zone;
  /** Whose zones those are, where that is not `seat`. */
  readonly fromSeat?: number;
  readonly toSeat?: number;
  readonly bottom?: boolean;
  /** The new life points or counters, the cards looked at, the die, or the coin with 1 for heads. */
  readonly value?: number;
  readonly by?: number;
  readonly text?: string;
}

/** Twice a card's place in its owner's list, plus the owner's seat. No view holds one. */
export type CardId = number;

export interface Placed extends Pose {
  readonly id: CardId;
  readonly counters?: number;
}

export interface Side {
  readonly deck: readonly CardId[];
  readonly hand: readonly (CardId | null)[];
  readonly field: readonly (Placed | null)[];
  readonly discard: readonly CardId[];
  readonly banished: readonly CardId[];
  readonly life: number;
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
}

export interface TableState {
  /** A table has no clock. */
  readonly time: 0;
  readonly lists: readonly List[];
  readonly sides: readonly Side[];
  readonly turn: number;
  readonly conceded?: number;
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
}

export interface SideView {
  /** From the top down. */
  readonly deck: readonly TableCardView[];
  readonly hand: readonly TableCardView[];
  readonly field: readonly (TableCardView | null)[];
  /** These two from the bottom up. */
  readonly discard: readonly TableCardView[];
  readonly banished: readonly TableCardView[];
  readonly life: number;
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
  readonly handLimit: number;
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
