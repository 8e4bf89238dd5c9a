import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';

/** Only hand-ins wait for the disk, and SQLite sets that for a whole file. So each kind has its own. */
export const FILES = { rooms: 'rooms.db', races: 'races.db', decks: 'decks.db' };

export const makeFolder = (folder: string): void =>
  void mkdirSync(folder, { recursive: true, mode: 0o700 });

/**
 * Two servers in one folder would not hear of each other's moves. The system holds this lock, and
 * frees it however the process ends. Returns what frees it sooner.
 */
export function lock(folder: string): () => void {
  const sqlite = new Sqlite(join(folder, 'server.lock'));
  try {
    sqlite.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (cause) {
    sqlite.close();
    if ((cause as { code?: string }).code !== 'SQLITE_BUSY') throw cause;
    throw new Error(
      `Another server keeps its data in ${folder}. Stop it, or choose another folder with --data.`,
      { cause },
    );
  }
  return () => sqlite.close();
}

/** Copies a data folder as it is at one moment, also while its server runs. */
export function backUp(folder: string, copy: string): void {
  if (!existsSync(join(folder, FILES.decks)))
    throw new Error(`There is no Flipdeck data in ${folder}. Name its folder with --data.`);
  makeFolder(copy);
  if (readdirSync(copy).length) throw new Error(`${copy} is not empty. Name a new folder.`);
  for (const file of Object.values(FILES).filter((file) => existsSync(join(folder, file)))) {
    const sqlite = new Sqlite(join(folder, file), { timeout: 5_000 });
    sqlite.prepare('VACUUM INTO ?').run([join(copy, file)]);
    sqlite.close();
  }
}
