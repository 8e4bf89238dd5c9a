import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { connect, playOut } from './room-client.js';

/** What version 1 stored for the loopback address, and anyone can work out. */
export const UNKEYED = 'f6a7284532b7efed';
export const ONE_EACH = { rooms: { total: 9, each: 1 } };

export const textIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
    .join();

/** One column of a table, read from a data folder's rooms. */
export const columnIn = (data, table, column) =>
  new Sqlite(join(data, 'rooms.db')).prepare(`SELECT ${column} FROM ${table}`).pluck().all([]);

export async function ownerIn({ store }) {
  const [key] = await store.rooms.keys();
  return (await store.rooms.read(key)).owner;
}

export async function playStoredRoom(server) {
  const players = [];
  for (const seat of '01')
    players.push(await connect(server, 'stored', { token: seat.repeat(22), opens: false }));
  assert.deepEqual(
    players.map(({ update }) => [update.seat, update.view.flips]),
    [
      [0, 3],
      [1, 3],
    ],
  );
  await playOut(
    players,
    Infinity,
    players[0].view.cards.map(({ face }) => face?.text),
  );
}

/** Sets this process's date to that of a stored example, in which things would otherwise expire one day. */
export function goBackTo(t, date) {
  const now = Date.now;
  const since = now() - Date.parse(date);
  t.mock.method(Date, 'now', () => now() - since);
}
