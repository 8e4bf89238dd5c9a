/* eslint-disable @typescript-eslint/require-await -- SQLite answers at once, but a failure must still reject. */
import type { Cap } from '../../limits.js';
import type { Added, Collection, Entry } from '../store.js';
import type { Database } from './database.js';

const ADD = 'INSERT OR IGNORE INTO entries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)';
const SWAP = `
  UPDATE OR IGNORE entries SET revision = ?2, due = ?3, owner = ?4, bytes = ?5, entry = ?6, alias = ?7
  WHERE key = ?1 AND revision = ?2 - 1`;
const PUT_FILE = 'INSERT OR REPLACE INTO files VALUES (?, ?, ?)';
const USAGE = 'SELECT count(*), total(bytes) FROM entries';

export class SqliteCollection implements Collection {
  constructor(protected readonly database: Database) {}

  async keys(): Promise<string[]> {
    return this.database.texts('SELECT key FROM entries');
  }

  async keyOf(alias: string): Promise<string | undefined> {
    return this.database.row<string>('SELECT key FROM entries WHERE alias = ?', alias)?.[0];
  }

  async read(key: string): Promise<Entry | undefined> {
    const [entry] = this.database.texts('SELECT entry FROM entries WHERE key = ?', key);
    return entry === undefined ? undefined : (JSON.parse(entry) as Entry);
  }

  write(key: string, entry: Entry): Promise<boolean> {
    return this.database.gather(() => this.#put(entry.revision === 1 ? ADD : SWAP, key, entry));
  }

  /** Takes in an entry from elsewhere with its files, all or nothing, unless there is one already. */
  adopt(key: string, entry: Entry, files: ReadonlyMap<string, Buffer>): Promise<void> {
    return this.database.write(() => {
      if (!this.#put(ADD, key, entry)) return;
      for (const [name, content] of files) this.database.change(PUT_FILE, key, name, content);
    });
  }

  async remove(key: string, revision?: number): Promise<boolean> {
    const isRemoved = await this.database.write(() => {
      const found = this.#revisionOf(key);
      if (!found || found !== (revision ?? found)) return false;
      for (const table of ['entries', 'files', 'results', 'members'])
        this.database.change(`DELETE FROM ${table} WHERE key = ?`, key);
      return true;
    });
    this.database.forget();
    return isRemoved;
  }

  async due(now: number): Promise<string[]> {
    return this.database.texts('SELECT key FROM entries WHERE due <= ? LIMIT 500', now);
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
    return this.database.row<number>('SELECT revision FROM entries WHERE key = ?', key)?.[0] ?? 0;
  }

  #put(sql: string, key: string, entry: Entry) {
    const { revision, due, owner, bytes, alias = null } = entry;
    const text = JSON.stringify(entry);
    return this.database.change(sql, key, revision, due, owner, bytes, text, alias);
  }
}
