/* eslint-disable @typescript-eslint/require-await -- SQLite answers at once, but a failure must still reject. */
import type { Member, Members } from '../store.js';
import { SqliteCollection } from './collection.js';

export class SqliteMembers extends SqliteCollection implements Members {
  async members(key: string): Promise<Map<string, Member>> {
    const ids = this.database.texts('SELECT id FROM members WHERE key = ?', key);
    return new Map(
      ids.flatMap((id) => {
        const member = this.changes.read(key, id);
        return member ? [[id, member]] : [];
      }),
    );
  }

  async readMember(key: string, id: string): Promise<Member | undefined> {
    return this.changes.read(key, id);
  }

  writeMember(key: string, id: string, member: Member): Promise<boolean> {
    return this.changes.write(key, id, member);
  }

  /** A folder has no other process. */
  async watchMembers(): Promise<() => void> {
    return () => undefined;
  }
}
