/* eslint-disable @typescript-eslint/require-await -- SQLite answers at once, but a failure must still reject. */
import type { Member, Members } from '../store.js';
import { SqliteCollection } from './collection.js';

const ADD = `
  INSERT OR IGNORE INTO members SELECT key, ?2, ?3, ?4 FROM entries WHERE key = ?1`;
const SWAP = `
  UPDATE members SET revision = ?3, member = ?4 WHERE key = ?1 AND id = ?2 AND revision = ?3 - 1`;

export class SqliteMembers extends SqliteCollection implements Members {
  async members(key: string): Promise<Map<string, Member>> {
    const rows = this.database.rows<[string, string]>(
      'SELECT id, member FROM members WHERE key = ?',
      key,
    );
    return new Map(rows.map(([id, member]) => [id, JSON.parse(member) as Member]));
  }

  async readMember(key: string, id: string): Promise<Member | undefined> {
    const sql = 'SELECT member FROM members WHERE key = ? AND id = ?';
    const [member] = this.database.row<string>(sql, key, id) ?? [];
    return member === undefined ? undefined : (JSON.parse(member) as Member);
  }

  writeMember(key: string, id: string, member: Member): Promise<boolean> {
    const { revision } = member;
    return this.database.gather(() =>
      this.database.change(revision === 1 ? ADD : SWAP, key, id, revision, JSON.stringify(member)),
    );
  }

  /** A folder has no other process. */
  async watchMembers(): Promise<() => void> {
    return () => undefined;
  }
}
