import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '../../log.js';
import { migratedEntry } from '../../rooms/migration.js';
import type { RoomEntry } from '../../rooms/room.js';
import type { SqliteCollection } from './collection.js';
import type { Database } from './database.js';

const JOURNAL = 'room.jsonl';

/** The last line that is whole. A crash may have torn the very last. */
function lastEntry(journal: string, secret: string) {
  for (const line of journal.split('\n').reverse()) {
    try {
      return migratedEntry(JSON.parse(line) as RoomEntry, secret);
    } catch {
      continue;
    }
  }
  return undefined;
}

/** Moves the rooms of version 0.3, each a folder with a journal of its revisions, into the database. */
export async function adoptJournals(
  data: string,
  database: Database,
  rooms: SqliteCollection,
  secret: string,
  log: Log,
): Promise<void> {
  const root = join(data, 'rooms');
  if (!existsSync(root)) return;
  // The folder may be one that holds other things too.
  const keys = readdirSync(root).filter((name) => /^[\da-f]{64}$/.test(name));
  for (const key of keys) {
    const read = (name: string) => [name, readFileSync(join(root, key, name))] as const;
    const files = new Map(readdirSync(join(root, key)).map(read));
    const entry = lastEntry(files.get(JOURNAL)?.toString() ?? '', secret);
    for (const name of [JOURNAL, `${JOURNAL}.new`]) files.delete(name);
    if (entry) await rooms.adopt(key, entry, files);
    else log('damaged', { room: key.slice(0, 8) });
  }
  // This also waits for the disk, so that no power cut takes both copies.
  database.forget();
  for (const key of keys) rmSync(join(root, key), { recursive: true });
  if (!readdirSync(root).length) rmdirSync(root);
  rmSync(join(data, 'server.pid'), { force: true });
}
