import type { Cap } from '../limits.js';
import type { Clock } from './clock.js';

/** What a store needs to know of a room, a race or a published deck. The rest of an entry is any JSON. */
export interface Entry {
  readonly revision: number;
  /** When it next needs a server, by the store's clock: for a game's deadline, or to expire. */
  readonly due: number;
  /** Whom it counts against, and for how much. */
  readonly owner: string;
  readonly bytes: number;
  /** A second name, such as a race's PIN, which no two entries have at once. */
  readonly alias?: string;
}

/** One of an entry's many small records, such as a pupil's in a race. Its id is not empty, and the rest is any JSON. */
export interface Member {
  readonly revision: number;
}

export type Added = 'added' | 'known' | 'full' | 'gone';

/**
 * Entries of one kind, each with its files and its results. A write has been stored once it resolves.
 * The store may keep what it was given, so that must never be changed afterwards.
 */
export interface Collection {
  /** Told of an entry that another process changed. Without a key, any may have changed. */
  onChange?: (key?: string) => void;

  keys(): Promise<string[]>;
  keyOf(alias: string): Promise<string | undefined>;
  /** Rejects with a `SyntaxError` if the entry is damaged. */
  read(key: string): Promise<Entry | undefined>;
  /** Stores an entry, unless its revision is not the next or its alias is taken. Resolves to whether it did. */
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
  /** In no order. */
  resultIds(key: string): Promise<string[]>;
  /** A result whose id is known changes nothing. An entry takes `most` of them. */
  addResult(key: string, id: string, result: string, most: number): Promise<Added>;
  removeResult(key: string, id: string): Promise<unknown>;
}

/** Each member is written alone, and goes with its entry. */
export interface Members {
  members(key: string): Promise<Map<string, Member>>;
  readMember(key: string, id: string): Promise<Member | undefined>;
  /** Stores a member, unless its revision is not the next or the entry is gone. Resolves to whether it did. */
  writeMember(key: string, id: string, member: Member): Promise<boolean>;
  /** Tells what other processes write. Resolves to what ends that. If some was missed, `peers` is a new set. */
  watchMembers(key: string, onMember: (id: string, member: Member) => void): Promise<() => void>;
}

/** Where a server keeps all that it must not forget. */
export interface Store {
  readonly rooms: Collection;
  readonly races: Collection & Members;
  readonly decks: Collection;
  readonly clock: Clock;
  /** Names this process. */
  readonly self: string;
  /** The processes that are alive. */
  readonly peers: ReadonlySet<string>;
  /** The key with which addresses are hashed. It is never stored. */
  readonly secret: string;

  /** Keeps a value under this name unless there is one already, and gives the one that is kept. */
  keep(name: string, value: string): Promise<string>;
  /** Rejects while the store takes no writes. */
  check(): Promise<unknown>;
  close(): Promise<void>;
}
