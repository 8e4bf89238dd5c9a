import { VERSION, type Room, type RoomEntry, type Seat } from './room.js';
import { ownerOf } from '../secrets.js';
import type { Store } from '../stores/store.js';

/** Version 1 stored a sender's name as it was, and nobody who watched. */
type FirstRoom = Omit<Room, 'seats'> & { readonly seats: readonly (Seat & { links?: unknown })[] };

/** A stored room as this version has it. One of a newer version stays as it is. */
export function migratedEntry(entry: RoomEntry, secret: string): RoomEntry {
  const first = entry.room as FirstRoom;
  if (first.version !== 1) return entry;
  const room = {
    ...first,
    version: VERSION,
    owner: ownerOf(first.owner, secret),
    seats: first.seats.map((seat) => ({ ...seat, links: undefined })),
    play: first.play && { ...first.play, seats: first.seats.length },
  };
  return { ...entry, owner: room.owner, room };
}

/** Rewrites a room of version 1, even one whose files are damaged, since an address can be found from it. */
export async function migrate(store: Store, key: string): Promise<void> {
  const entry = (await store.rooms.read(key)) as RoomEntry | undefined;
  if (entry?.room.version !== 1) return;
  const revision = entry.revision + 1;
  const { room, ...rest } = migratedEntry(entry, store.secret);
  const rewritten: RoomEntry = { ...rest, revision, room: { ...room, revision } };
  if (!(await store.rooms.write(key, rewritten))) await migrate(store, key);
}
