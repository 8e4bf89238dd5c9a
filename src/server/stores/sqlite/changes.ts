import { patched, type Patch } from '../../../rules/patch.js';
import { diff } from '../../diff.js';
import type { Entry, Member } from '../store.js';
import type { Database } from './database.js';
import type { Rows } from './rows.js';

/** Milliseconds for which a row may be behind its changes, and between looks for those that are. */
const [LAG, TIDYING] = [20_000, 500];

/** A value that was written lately. */
interface Recent {
  readonly key: string;
  readonly id: string;
  /** How each of its changes begins. */
  head?: string;
  value: Member;
  /** Its row's revision, and when that was written. */
  readonly revision: number;
  readonly time: number;
}

type Change = readonly [name: string, patch: Patch];

const nameOf = (key: string, id: string) => (id ? `${key}/${id}` : key);

/** Whether a change leaves alone all that SQLite counts, or keeps unique. */
const isSlight = (before: Entry, after: Entry) =>
  before.owner === after.owner && before.bytes === after.bytes && before.alias === after.alias;

const isAhead = ({ value, revision }: Recent) => value.revision !== revision;

/**
 * Stores only what changed. All the patches of a commit are one new row of the table `changes`, and
 * the values are kept in memory. Each value's own row catches up later, or at the start after a crash.
 */
export class Changes {
  readonly #database: Database;
  readonly #rows: Rows;
  readonly #recent = new Map<string, Recent>();
  /** Each is a `Change` as JSON, after a comma. */
  #pending: Buffer[] = [];
  #undo: (() => void)[] = [];
  #time = 0;
  #tidied = 0;

  constructor(database: Database, rows: Rows) {
    this.#database = database;
    this.#rows = rows;
    this.#replay();
    database.hooks = { beforeCommit: () => this.#append(), after: (isDone) => this.#end(isDone) };
    database.transaction(() => this.#catchUp());
  }

  /** A copy of the latest value. */
  read(key: string, id: string): Member | undefined {
    const recent = this.#recent.get(nameOf(key, id));
    return recent && isAhead(recent)
      ? (JSON.parse(JSON.stringify(recent.value)) as Member)
      : this.#rows.read(key, id);
  }

  /** The latest value, if it was written lately. */
  recent(key: string, id: string): Member | undefined {
    return this.#recent.get(nameOf(key, id))?.value;
  }

  /** Goes through the entries that were written lately. */
  forEachEntry(visit: (key: string, entry: Entry) => unknown): void {
    for (const { key, id, value } of this.#recent.values()) if (!id) visit(key, value as Entry);
  }

  /** Stores a value, which must never be changed afterwards, if its revision is the next. */
  write(key: string, id: string, value: Member): Promise<boolean> {
    return this.#database.write(() => {
      const recent = this.#recent.get(nameOf(key, id));
      if (!recent) return this.#put(key, id, value, value.revision - 1);
      const before = recent.value;
      if (before.revision !== value.revision - 1) return false;
      if (!id && !isSlight(before as Entry, value as Entry))
        return this.#put(key, id, value, recent.revision);
      recent.head ??= `,["${[key, id].map(encodeURIComponent).join('/')}",`;
      const change = diff(before, value, recent.head, ']');
      if (change) this.#pending.push(change);
      this.#undo.push(() => (recent.value = before));
      recent.value = value;
      return true;
    });
  }

  /** For use within a write that removes an entry: it leaves no change of it behind. */
  drop(key: string): void {
    const own = [...this.#recent].filter(([, recent]) => recent.key === key);
    if (own.length) this.#catchUp();
    for (const [name] of own) this.#set(name, undefined);
  }

  #catchUp() {
    for (const recent of this.#recent.values()) if (isAhead(recent)) this.#fold(recent);
    this.#pending = [];
    this.#database.change('DELETE FROM changes');
  }

  #fold({ key, id, value, revision }: Recent) {
    if (!this.#put(key, id, value, revision)) this.#set(nameOf(key, id), undefined);
  }

  #put(key: string, id: string, value: Member, revision: number) {
    if (!this.#rows.put(key, id, value, revision)) return false;
    this.#set(nameOf(key, id), { key, id, value, revision: value.revision, time: this.#now() });
    return true;
  }

  #set(name: string, recent: Recent | undefined) {
    const before = this.#recent.get(name);
    this.#undo.push(() => (before ? this.#recent.set(name, before) : this.#recent.delete(name)));
    if (recent) this.#recent.set(name, recent);
    else this.#recent.delete(name);
  }

  /** In microseconds, and never the same twice. */
  #now() {
    return (this.#time = Math.max(this.#time + 1, Math.round(performance.now() * 1000)));
  }

  #append() {
    if (this.#pending.length) {
      const text = `[${Buffer.concat(this.#pending).toString('utf8', 1)}]`;
      this.#database.change('INSERT INTO changes VALUES (?, ?)', this.#now(), text);
    }
    if (performance.now() - this.#tidied < TIDYING) return;
    this.#tidied = performance.now();
    const limit = this.#now() - 1000 * LAG;
    for (const [name, recent] of this.#recent) {
      if (recent.time >= limit) continue;
      if (isAhead(recent)) this.#fold(recent);
      else this.#set(name, undefined);
    }
    this.#database.change('DELETE FROM changes WHERE time < ?', limit);
  }

  #end(isDone: boolean) {
    if (!isDone) for (const undo of this.#undo.reverse()) undo();
    this.#pending = [];
    this.#undo = [];
  }

  #replay() {
    for (const text of this.#database.texts('SELECT patches FROM changes ORDER BY time')) {
      for (const [name, patch] of JSON.parse(text) as Change[]) {
        const [key = '', id = ''] = name.split('/').map(decodeURIComponent);
        const recent = this.#recent.get(nameOf(key, id)) ?? this.#stored(key, id);
        if (recent?.value.revision === (patch as Member).revision - 1)
          recent.value = patched(recent.value, patch) as Member;
      }
    }
  }

  #stored(key: string, id: string) {
    try {
      const value = this.#rows.read(key, id);
      const recent = value && { key, id, value, revision: value.revision, time: 0 };
      this.#set(nameOf(key, id), recent);
      return recent;
    } catch (error) {
      // Whoever reads a damaged row learns of it.
      if (error instanceof SyntaxError) return undefined;
      throw error;
    }
  }
}
