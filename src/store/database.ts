import { openDB, unwrap, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Face } from '../deck/deck.js';
import type { Draft } from '../deck/draft.js';
import type { StoredBlob } from './blobs.js';
import { awake, endOnLeaving, watchTransactions } from './leaving.js';

export interface Result {
  readonly key: string;
  /** Results under one key are compared only with those of the same level. */
  readonly level: string;
  readonly date: number;
  /** Names the game, which has one result however many tabs finish it. */
  readonly game?: string;
  /** Only a memory game has them. */
  readonly pairs?: number;
  readonly won: boolean;
  readonly moves: number;
  readonly seconds: number;
  /** An assignment has one result, that of its last round, with its grade as the score. */
  readonly score: number | null;
  readonly stars: number;
  /** With several seats, the pairs of each. */
  readonly points?: readonly number[];
}

export interface SavedGame<Data = unknown> {
  readonly id: string;
  readonly key: string;
  readonly date: number;
  /** Whether there is anything to go on with. */
  readonly underWay: boolean;
  /** Whether another page has carried on from this game, in a record of its own. */
  readonly taken?: boolean;
  readonly data: Data;
}

/** What a list of decks shows of one, so that it need not read them all. */
export interface Listing {
  readonly id: string;
  readonly title: string;
  readonly pairs: number;
  readonly pictures: number;
  /** For a decklist, the cards in its deck. */
  readonly cards?: number;
  readonly cover: readonly Face[];
  /** The date of the last save, which also tells one revision from the next. */
  readonly changed: number;
  /** When the deck was deleted, while it can still be restored. */
  readonly binned?: number;
}

export interface StoredPractice {
  readonly deckId: string;
  readonly rounds: number;
  readonly marks: readonly {
    readonly id?: string;
    readonly faces: readonly number[];
    readonly streak: number;
    readonly due: number;
  }[];
  /** How many pairs were known after the last round, so that a list need not read the deck. */
  readonly known: number;
  /** The names of the latest games that were counted. */
  readonly games?: readonly string[];
}

interface NamedPair {
  readonly pair: string;
  readonly words: readonly string[];
}

/** A pupil's result that came by link, or from a race. */
export interface HandIn {
  readonly id: string;
  readonly name: string;
  readonly grade: number;
  readonly seconds: number;
  readonly pairs: readonly string[];
  readonly missed: readonly NamedPair[];
  /** When it was added, as an ISO date. */
  readonly at: string;
}

/** Where homework is published, and the token of its owner. */
export interface Publication {
  /** The server's address as this device reaches it, and as pupils do. */
  readonly server: string;
  readonly shared: string;
  readonly owner: string;
  /** A hash of the deck and the settings that were last published from here. */
  readonly version?: number;
  /** A side with no words goes by its file, which the server names anew. Such pairs' names here, by theirs there. */
  readonly ownNames?: Readonly<Record<string, string>>;
}

/** Homework that a teacher has set. */
export interface Assigned {
  /** Its code on a server, or else the id that its result links name. */
  readonly id: string;
  /** Its own id, if a teacher's link brought it here without its deck. */
  readonly deckId: string;
  readonly title: string;
  readonly publication?: Publication;
  /** With no server, the pairs of each edition that was handed out. Result links have only their places. */
  readonly editions: Readonly<Record<string, readonly NamedPair[]>>;
  /** The ids of deleted results, which a chat that is pasted again must not bring back. */
  readonly deleted?: readonly string[];
  /** How many pupils its deck's report last showed, so that a list need not ask a server. */
  readonly pupils?: number;
}

/** One round of a live race that was hosted here. */
export interface Round {
  readonly id: string;
  readonly deckId: string;
  readonly title: string;
  readonly date: number;
  readonly pairs: readonly NamedPair[];
  readonly results: readonly HandIn[];
}

interface Schema extends DBSchema {
  results: { key: number; value: Result; indexes: { key: string } };
  /** What was dealt, under its game's id. It can hold pictures, so it is not rewritten every move. */
  deals: { key: string; value: unknown };
  games: { key: string; value: SavedGame; indexes: { key: string } };
  listings: { key: string; value: Listing };
  practice: { key: string; value: StoredPractice };
  drafts: { key: string; value: Draft };
  media: { key: [deckId: string, address: string]; value: StoredBlob };
  assigned: { key: string; value: Assigned; indexes: { deckId: string } };
  handIns: { key: [assigned: string, id: string]; value: HandIn };
  rounds: { key: string; value: Round; indexes: { deckId: string } };
}

/** The version of all that is stored. A change of shape raises it, and migrates in `upgrade`. */
const VERSION = 3;

const STORES = [
  'results',
  'games',
  'deals',
  'listings',
  'drafts',
  'media',
  'practice',
  'assigned',
  'handIns',
  'rounds',
] as const;

export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function forget() {
  connection = undefined;
}

/** Rejects when the browser gives this page no storage. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  await awake();
  connection ??= openDB<Schema>('flipdeck', VERSION, {
    upgrade(db, from, _to, upgrading) {
      endOnLeaving(unwrap(upgrading));
      if (from < 1) {
        db.createObjectStore('results', { autoIncrement: true }).createIndex('key', 'key');
        db.createObjectStore('games', { keyPath: 'id' }).createIndex('key', 'key');
        db.createObjectStore('deals');
      }
      if (from < 2) {
        db.createObjectStore('listings', { keyPath: 'id' });
        db.createObjectStore('drafts');
        db.createObjectStore('media');
        db.createObjectStore('practice', { keyPath: 'deckId' });
      }
      if (from < 3) {
        db.createObjectStore('assigned', { keyPath: 'id' }).createIndex('deckId', 'deckId');
        db.createObjectStore('handIns');
        db.createObjectStore('rounds', { keyPath: 'id' }).createIndex('deckId', 'deckId');
      }
    },
    // A newer release in another tab is waiting to migrate.
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  }).then((db) => {
    watchTransactions(unwrap(db));
    return db;
  });
  connection.catch(forget);
  return connection;
}

/** Stores all that `write` does, or none of it. Rejects with the reason, such as a full disk. */
export async function atomically<Value>(
  write: (writing: Writing) => Promise<Value>,
): Promise<Value> {
  const writing = (await database()).transaction(STORES, 'readwrite');
  try {
    const [value] = await Promise.all([write(writing), writing.done]);
    return value;
  } catch (error) {
    // A failed request has ended the transaction, with the true cause. Any other fault has not.
    if (writing.error) throw writing.error;
    writing.abort();
    throw error;
  }
}

/** The keys of two parts whose first is this one. */
export const within = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export const startingWith = (prefix: string): IDBKeyRange =>
  IDBKeyRange.bound(prefix, `${prefix}\uffff`);
