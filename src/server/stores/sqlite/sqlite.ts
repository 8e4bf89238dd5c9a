import { join } from 'node:path';
import type { Log } from '../../log.js';
import { randomName } from '../../secrets.js';
import { Clock } from '../clock.js';
import type { Store } from '../store.js';
import { SqliteCollection } from './collection.js';
import { Database } from './database.js';
import { FILES, lock, makeFolder } from './folder.js';
import { adoptJournals } from './journals.js';
import { SqliteMembers } from './members.js';

/** Milliseconds between notes of what the clock says. */
const BEAT = 10_000;

const setting = (database: Database, name: string) =>
  database.row<string>('SELECT value FROM settings WHERE name = ?', name)?.[0];

/** A store in a folder, for one process. */
export async function openSqlite(folder: string, log: Log, secret = randomName()): Promise<Store> {
  makeFolder(folder);
  const unlock = lock(folder);
  const forMoves = { isDurable: false, onFailure: () => clock.interrupt() };
  const rooms = new Database(join(folder, FILES.rooms), forMoves);
  const races = new Database(join(folder, FILES.races), forMoves);
  const decks = new Database(join(folder, FILES.decks), { isDurable: true });
  const clock: Clock = new Clock(setting(rooms, 'clock'));
  const roomCollection = new SqliteCollection(rooms);
  await adoptJournals(folder, rooms, roomCollection, secret, log);

  const noteClock = (database: Database) =>
    database.write(() =>
      database.change("INSERT OR REPLACE INTO settings VALUES ('clock', ?)", clock.save()),
    );
  // Each commit also lets old rows catch up with their changes.
  const beat = () =>
    Promise.all([rooms, races].map(noteClock)).catch((error: unknown) =>
      log('error', { message: String(error) }),
    );
  const beating = setInterval(() => void beat(), BEAT).unref();
  const self = randomName();

  return {
    rooms: roomCollection,
    races: new SqliteMembers(races),
    decks: new SqliteCollection(decks),
    clock,
    self,
    peers: new Set([self]),
    secret,
    keep: (name, value) =>
      decks.write(() => {
        decks.change('INSERT OR IGNORE INTO settings VALUES (?, ?)', name, value);
        return setting(decks, name) ?? value;
      }),
    async check() {
      await Promise.all([rooms, races, decks].map(noteClock));
    },
    async close() {
      clearInterval(beating);
      await beat();
      for (const database of [rooms, races, decks]) database.close();
      unlock();
    },
  };
}
