import type { Deck } from '../deck/deck.js';
import type { Patch } from './patch.js';
import type { Game } from './rules.js';

/** What a page and a room server say to each other. Both must have the same number. */
export const PROTOCOL = 2;

/** The seat of those who came too late to play. */
export const WATCHER = -2;

export const MAX_NAME = 40;
export const ROOM_PATH = /\/rooms\/([\w-]{1,64})$/;
export const RACE_PATH = /\/races\/([\w-]{1,64})$/;

/** The code in the path of a pupil's page, `r/CODE`. A chat may have added a full stop or a bracket to the link. */
export const raceCodeIn = (path: string): string | undefined => /^r\/([\w-]+)/i.exec(path)?.[1];

/** The code with which a server closes a socket when the fault is its own, such as a full disk. */
export const SERVER_ERROR = 1011;

/** Milliseconds between the server's signs of life. */
export const HEARTBEAT = 10_000;

export interface Hello {
  readonly type: 'hello';
  readonly protocol: number;
  readonly game: string;
  /** A secret of the page's own making, which stands for its seat. */
  readonly token: string;
  /** The secret of a tab that was closed, whose seat this one takes over if nobody is in it. */
  readonly former?: string;
  readonly name: string;
  /** Whether to open the room if there is none. */
  readonly opens: boolean;
  /**
   * The last revision seen, so that no event since is lost. A hello without it is that of a newly
   * opened page, which takes its token's seat from any other.
   */
  readonly since?: number;
}

/** `ready` starts the game or agrees to a rematch. `skip` goes on without those who are away. */
export type Move<Action = unknown> =
  { readonly type: 'act'; readonly action: Action } | { readonly type: 'ready' | 'skip' };

/** Each move has a sequence number, so the server can ignore a repeat. */
export type Numbered<Action = unknown> = Move<Action> & { readonly sequence: number };

export interface Player {
  readonly name: string;
  readonly away: boolean;
  readonly skipped: boolean;
  readonly ready: boolean;
  /** In a game where each player brings one. */
  readonly lacksDeck?: boolean;
}

/** A watcher who waits for a free seat. */
export interface Waiting {
  readonly name: string;
  readonly isYou?: boolean;
  /** Whether the next deal waits for this one's deck. */
  readonly lacksDeck?: boolean;
}

/** What every update has, of a room or a race. */
export interface Envelope {
  readonly type: 'update';
  readonly revision: number;
  /** This page's last move that is stored. */
  readonly sequence: number;
}

/** All that one page may know of a room. */
export interface Update<G extends Game = Game> extends Envelope {
  readonly seat: number;
  readonly players: readonly Player[];
  /** The watchers who get the free seats of a rematch, in order. */
  readonly line?: readonly Waiting[];
  /** The seat that brings the deck, and may start early. */
  readonly host: number;
  /** How many players the room waits for. Unset until it has a deck. */
  readonly capacity?: number;
  /** What the host chose. Once a game is dealt, it is sent once. */
  readonly options?: unknown;
  readonly view?: G['view'];
  readonly events: readonly G['event'][];
  /** Whether the game's clock runs. */
  readonly running: boolean;
  /** Counts the room's games from 1. */
  readonly round?: number;
  /** The cards that may turn up, in an order that tells nothing. It is sent once a game. */
  readonly deck?: Deck;
  /** The name under which this seat sent its own deck. */
  readonly deckName?: string;
}

/** A connection's first update is whole. Each later one comes as a patch of the one before. */
export type Reply<G extends Game = Game> =
  | Update<G>
  | { readonly type: 'patch'; readonly patch: Patch }
  | { readonly type: 'refused'; readonly sequence: number; readonly reason: string }
  | { readonly type: 'alive' }
  | { readonly type: 'fault'; readonly cause: unknown; readonly message: string };
