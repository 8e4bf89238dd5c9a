import type { Deck } from '../../deck/deck.js';
import type { Game } from '../../rules/rules.js';
import type { Entry } from '../stores/store.js';

export interface Seat {
  readonly name: string;
  /** The digest of its token. */
  readonly token: string;
  /** Its last move that was applied. */
  readonly sequence: number;
  /** Its one connection, as `PROCESS/ID`. That of a process that has died counts for nothing. */
  readonly link?: string;
  /** The revision at which a newly opened page last took it over. */
  readonly claimed?: number;
  /** When it last lost a connection. */
  readonly left?: number;
  readonly ready?: boolean;
  readonly skipped?: boolean;
  /** The name of its own deck's file, in a game where each player brings one. */
  readonly deck?: string;
  /** What its page calls that deck. */
  readonly deckName?: string;
}

/** What the host brought. */
export interface Setup {
  /** The name of the deck's file. */
  readonly deck: string;
  readonly options: unknown;
  readonly capacity: number;
  /** These two count all the decks that the room has taken. */
  readonly bytes: number;
  readonly decks?: number;
}

export interface Play {
  /** The name of the file that holds what was dealt. */
  readonly deal: string;
  readonly round: number;
  /** How many play. */
  readonly seats: number;
  readonly shown?: Deck;
  readonly state: Game['state'];
  /** The moment at which the game's clock read 0. Unset while it rests. */
  readonly origin?: number;
}

/** Rooms are stored, so a change of shape raises this and migrates. */
export const VERSION = 2;

/** A room is plain, immutable JSON. */
export interface Room {
  readonly version: number;
  readonly revision: number;
  readonly game: string;
  readonly owner: string;
  /** When a player last came or moved. */
  readonly touched: number;
  /** The players, and after them the line of those who wait for a seat. */
  readonly seats: readonly Seat[];
  readonly setup?: Setup;
  readonly play?: Play;
  /** The latest events, for pages that missed a revision. */
  readonly log: readonly { readonly revision: number; readonly events: readonly Game['event'][] }[];
}

export interface RoomEntry extends Entry {
  readonly room: Room;
}
