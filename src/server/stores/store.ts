import type { Cap } from '../limits.js';
import type { Clock } from './clock.js';

/** What a store needs to know of a room or a published deck. The rest of an entry is any JSON. */
export interface Entry {
  readonly revision: number;
  /** When it next needs a server, by the store's clock: for a game's deadline, or to expire. */
  readonly due: number;
  /** Whom it counts against, and for how much. */
  readonly owner: string;
  readonly bytes: number;
}

export type Added = 'added' | 'known' | 'full' | 'gone';

/** Entries of one kind, each with its files and its results. A write has been stored once it resolves. */
export interface Collection {
  keys(): Promise<string[]>;
  /** Rejects with a `SyntaxError` if the entry is damaged. */
  read(key: string): Promise<Entry | undefined>;
  /** Stores an entry, unless its revision is not the next. Resolves to whether it did. */
  write(key: string, entry: Entry): Promise<boolean>;
  /** Removes an entry with all that it has, unless it has moved past the given revision. */
  remove(key: string, revision?: number): Promise<boolean>;
  /** Some of those that are due. */
  due(now: number): Promise<string[]>;
  usage(owner: string): Promise<{ entries: Cap; bytes: Cap }>;

  readFile(key: string, name: string): Promise<Buffer | undefined>;
  writeFile(key: string, name: string, content: Buffer | string): Promise<unknown>;
  removeFile(key: string, name: string): Promise<unknown>;

  /** In no order. */
  results(key: string): Promise<string[]>;
  /** A result whose id is known changes nothing. An entry takes `most` of them. */
  addResult(key: string, id: string, result: string, most: number): Promise<Added>;
  removeResult(key: string, id: string): Promise<unknown>;
}

/** Where a server keeps all that it must not forget. */
export interface Store {
  readonly rooms: Collection;
  readonly decks: Collection;
  readonly clock: Clock;
  /** Names this process. */
  readonly self: string;
  /** The processes that are alive. */
  readonly peers: ReadonlySet<string>;
  /** The key with which addresses are hashed. It is never stored. */
  readonly secret: string;
  /** Told of a room that another process changed. Without a key, any may have changed. */
  onChange?: (key?: string) => void;

  /** Keeps a value under this name unless there is one already, and gives the one that is kept. */
  keep(name: string, value: string): Promise<string>;
  /** Rejects while the store takes no writes. */
  check(): Promise<unknown>;
  close(): Promise<void>;
}
