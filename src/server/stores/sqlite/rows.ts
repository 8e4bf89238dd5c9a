import type { Entry, Member } from '../store.js';
import type { Database } from './database.js';

const ADD_ENTRY = 'INSERT OR IGNORE INTO entries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)';
const SWAP_ENTRY = `
  UPDATE OR IGNORE entries SET revision = ?2, due = ?3, owner = ?4, bytes = ?5, entry = ?6, alias = ?7
  WHERE key = ?1 AND revision = ?8`;
const ADD_MEMBER =
  'INSERT OR IGNORE INTO members SELECT key, ?2, ?3, ?4 FROM entries WHERE key = ?1';
const SWAP_MEMBER = `
  UPDATE members SET revision = ?3, member = ?4 WHERE key = ?1 AND id = ?2 AND revision = ?5`;

/** The rows of entries and of members, each with a whole value. An entry's id is empty. */
export class Rows {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  read(key: string, id: string): Member | undefined {
    const row = id
      ? this.#database.row<string>('SELECT member FROM members WHERE key = ? AND id = ?', key, id)
      : this.#database.row<string>('SELECT entry FROM entries WHERE key = ?', key);
    return row && (JSON.parse(row[0] ?? '') as Member);
  }

  /** Stores a value if its row is at this revision. At 0 there must be no row. */
  put(key: string, id: string, value: Member, expected: number): boolean {
    const text = JSON.stringify(value);
    const { revision, due, owner, bytes, alias = null } = value as Entry;
    const [add, swap, ...cells] = id
      ? [ADD_MEMBER, SWAP_MEMBER, id, revision, text]
      : [ADD_ENTRY, SWAP_ENTRY, revision, due, owner, bytes, text, alias];
    return expected
      ? this.#database.change(swap, key, ...cells, expected)
      : this.#database.change(add, key, ...cells);
  }
}
