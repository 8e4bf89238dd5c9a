/* eslint-disable @typescript-eslint/require-await -- SQLite answers at once, but a failure must still reject. */
import type { Cap } from '../../limits.js';
import type { Added, Collection, Entry } from '../store.js';
import { Changes } from './changes.js';
import type { Database } from './database.js';
import { Rows } from './rows.js';

const PUT_FILE = 'INSERT OR REPLACE INTO files VALUES (?, ?, ?)';
const USAGE = 'SELECT count(*), total(bytes) FROM entries';

export class SqliteCollection implements Collection {
  protected readonly changes: Changes;
  readonly #rows: Rows;

  /** A database has one collection. */
  constructor(protected readonly database: Database) {
    this.#rows = new Rows(database);
    this.changes = new Changes(database, this.#rows);
  }

  async keys(): Promise<string[]> {
    return this.database.texts('SELECT key FROM entries');
  }

  async keyOf(alias: string): Promise<string | undefined> {
    return this.database.row<string>('SELECT key FROM entries WHERE alias = ?', alias)?.[0];
  }

  async read(key: string): Promise<Entry | undefined> {
    return this.changes.read(key, '') as Entry | undefined;
  }

  write(key: string, entry: Entry): Promise<boolean> {
    return this.changes.write(key, '', entry);
  }

  /** Takes in an entry from elsewhere with its files, all or nothing, unless there is one already. */
  adopt(key: string, entry: Entry, files: ReadonlyMap<string, Buffer>): Promise<void> {
    return this.database.write(() => {
      if (!this.#rows.put(key, '', entry, 0)) return;
      for (const [name, content] of files) this.database.change(PUT_FILE, key, name, content);
    });
  }

  async remove(key: string, revision?: number): Promise<boolean> {
    const isRemoved = await this.database.write(() => {
      const found = this.#revisionOf(key);
      if (!found || found !== (revision ?? found)) return false;
      this.changes.drop(key);
      for (const table of ['entries', 'files', 'results', 'members'])
        this.database.change(`DELETE FROM ${table} WHERE key = ?`, key);
      return true;
    });
    this.database.forget();
    return isRemoved;
  }

  async due(now: number): Promise<string[]> {
    const due = new Set(
      this.database.texts('SELECT key FROM entries WHERE due <= ? LIMIT 500', now),
    );
    this.changes.forEachEntry((key, entry) => (entry.due <= now ? due.add(key) : due.delete(key)));
    return [...due];
  }

  async usage(owner: string): Promise<{ entries: Cap; bytes: Cap }> {
    const all = this.database.row<number>(USAGE);
    const own = this.database.row<number>(`${USAGE} WHERE owner = ?`, owner);
    const capOf = (column: number) => ({ total: all?.[column] ?? 0, each: own?.[column] ?? 0 });
    return { entries: capOf(0), bytes: capOf(1) };
  }

  async readFile(key: string, name: string): Promise<Buffer | undefined> {
    const sql = 'SELECT content FROM files WHERE key = ? AND name = ?';
    return this.database.row<Buffer>(sql, key, name)?.[0];
  }

  async writeFile(key: string, name: string, content: Buffer | string): Promise<void> {
    await this.#change(PUT_FILE, key, name, Buffer.from(content));
  }

  async removeFile(key: string, name: string): Promise<void> {
    await this.#change('DELETE FROM files WHERE key = ? AND name = ?', key, name);
  }

  async results(key: string): Promise<string[]> {
    return this.database.texts('SELECT result FROM results WHERE key = ?', key);
  }

  async resultIds(key: string): Promise<string[]> {
    return this.database.texts('SELECT id FROM results WHERE key = ?', key);
  }

  addResult(key: string, id: string, result: string, most: number): Promise<Added> {
    const database = this.database;
    return database.write(() => {
      if (!this.#revisionOf(key)) return 'gone';
      if (database.row('SELECT 1 FROM results WHERE key = ? AND id = ?', key, id)) return 'known';
      const [count = 0] =
        database.row<number>('SELECT count(*) FROM results WHERE key = ?', key) ?? [];
      if (count >= most) return 'full';
      database.change('INSERT INTO results VALUES (?, ?, ?)', key, id, result);
      return 'added';
    });
  }

  async removeResult(key: string, id: string): Promise<void> {
    await this.#change('DELETE FROM results WHERE key = ? AND id = ?', key, id);
    this.database.forget();
  }

  #change(...statement: Parameters<Database['change']>) {
    return this.database.write(() => this.database.change(...statement));
  }

  #revisionOf(key: string) {
    const sql = 'SELECT revision FROM entries WHERE key = ?';
    return this.changes.recent(key, '')?.revision ?? this.database.row<number>(sql, key)?.[0] ?? 0;
  }
}
