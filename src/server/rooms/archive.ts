import type { Deck } from '../../deck/deck.js';
import { Problem } from '../../deck/problem.js';
import { gameNamed } from './games/index.js';
import type { Limits } from '../limits.js';
import { migratedEntry } from './migration.js';
import { deadlineOf } from './moves.js';
import { VERSION, type Play, type Room, type RoomEntry, type World } from './room.js';
import { updateFor } from './update.js';
import type { Store } from '../stores/store.js';

/** What seldom changes in a game, and so has a file of its own. */
interface Deal {
  readonly shown?: Deck;
  readonly dealt: object;
}

const dealOf = (game: string, { shown, state }: Play): Deal => ({
  shown,
  dealt: Object.fromEntries(gameNamed(game).dealt.map((key) => [key, Reflect.get(state, key)])),
});

/** Keys are emptied and not removed, so that the copy keeps its shape and is quick to make. */
function withoutDeal(game: string, play: Play): Play {
  const state = { ...play.state };
  for (const key of gameNamed(game).dealt) Reflect.set(state, key, undefined);
  return { ...play, shown: undefined, state };
}

export const expiryOf = ({ touched, setup }: Room, limits: Limits): number =>
  touched + (setup ? limits.idle : limits.idleEmpty);

/** Whatever goes wrong in making sense of stored data means that it is damaged. */
function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch {
    throw new Problem('roomDamaged');
  }
}

export const isDamage = (error: unknown): boolean =>
  error instanceof Problem && error.cause[0] === 'roomDamaged';

export async function readJson({ rooms }: Store, key: string, name: string): Promise<unknown> {
  const content = await rooms.readFile(key, name);
  return unlessDamaged(() => JSON.parse(String(content)) as unknown);
}

async function readRoom({ rooms, secret }: Store, key: string) {
  const entry = (await rooms.read(key).catch((error: unknown) => {
    throw error instanceof SyntaxError ? new Problem('roomDamaged') : error;
  })) as RoomEntry | undefined;
  return entry && unlessDamaged(() => migratedEntry(entry, secret).room);
}

/** For a room that cannot be loaded. */
export async function discardIfExpired(store: Store, key: string, limits: Limits): Promise<void> {
  const room = await readRoom(store, key);
  if (room && store.clock.now >= expiryOf(room, limits))
    await store.rooms.remove(key, room.revision);
}

async function withDeal(store: Store, key: string, room: Room, known?: Room): Promise<Room> {
  const { game, play } = room;
  if (!play) return room;
  const { shown, dealt } =
    known?.play?.deal === play.deal
      ? dealOf(game, known.play)
      : ((await readJson(store, key, play.deal)) as Deal);
  return { ...room, play: { ...play, shown, state: { ...play.state, ...dealt } } };
}

/** `known` is an earlier revision, whose deal need not be read again. */
export async function load(store: Store, key: string, known?: Room): Promise<Room | undefined> {
  const stored = await readRoom(store, key);
  if (!stored) return undefined;
  if (stored.version > VERSION) throw new Error('A newer server wrote this room.');
  try {
    const room = await withDeal(store, key, stored, known);
    // A room that can be shown is whole.
    if (!known) unlessDamaged(() => updateFor(room, '', {}, worldOf(store)));
    return room;
  } catch (error) {
    // A later revision may have replaced the file in the meantime.
    if ((await readRoom(store, key))?.revision === stored.revision) throw error;
    return load(store, key, known);
  }
}

export const worldOf = ({ clock: { now, since }, peers }: Store): World => ({ now, since, peers });

/** Resolves to false if another process has changed the room since `before`. */
export async function save(
  store: Store,
  key: string,
  room: Room,
  before: Room | undefined,
  limits: Limits,
): Promise<boolean> {
  const { game, play, revision, owner, setup } = room;
  const isDealt = play && play.deal !== before?.play?.deal;
  if (isDealt) await store.rooms.writeFile(key, play.deal, JSON.stringify(dealOf(game, play)));
  const entry: RoomEntry = {
    revision,
    owner,
    due: Math.min(deadlineOf(room), expiryOf(room, limits)),
    bytes: setup?.bytes ?? 0,
    room: { ...room, play: play && withoutDeal(game, play) },
  };
  const isSaved = await store.rooms.write(key, entry);
  const spent = isDealt && (isSaved ? before?.play : play)?.deal;
  if (spent) await store.rooms.removeFile(key, spent);
  return isSaved;
}
