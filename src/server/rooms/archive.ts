import type { Deck } from '../../deck/deck.js';
import { readEntry, readJson, unlessDamaged, type Archive } from '../archive.js';
import type { Limits } from '../limits.js';
import type { Services } from '../services.js';
import type { Store } from '../stores/store.js';
import { worldOf, type World } from '../world.js';
import type { Decks } from './games/game.js';
import { gameNamed } from './games/index.js';
import { migratedEntry } from './migration.js';
import { afterDeal, deadlineOf, resumed, tick } from './moves.js';
import { VERSION, type Play, type Room, type RoomEntry } from './room.js';
import { lacksDeck, lineUp } from './seating.js';
import { updateFor } from './update.js';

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

const expiryOf = ({ touched, setup }: Room, limits: Limits): number =>
  touched + (setup ? limits.idle : limits.idleEmpty);

const dueOf = (room: Room, limits: Limits) => Math.min(deadlineOf(room), expiryOf(room, limits));

async function readRoom({ rooms, secret }: Store, key: string) {
  const entry = (await readEntry(rooms, key)) as RoomEntry | undefined;
  return entry && unlessDamaged(() => migratedEntry(entry, secret).room);
}

async function discardIfExpired(store: Store, key: string, limits: Limits): Promise<void> {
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
      : ((await readJson(store.rooms, key, play.deal)) as Deal);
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

async function save(
  store: Store,
  key: string,
  room: Room,
  before: Room | undefined,
  limits: Limits,
) {
  const { game, play, revision, owner, setup } = room;
  const isDealt = play && play.deal !== before?.play?.deal;
  if (isDealt) await store.rooms.writeFile(key, play.deal, JSON.stringify(dealOf(game, play)));
  const entry: RoomEntry = {
    revision,
    owner,
    due: dueOf(room, limits),
    bytes: setup?.bytes ?? 0,
    room: { ...room, play: play && withoutDeal(game, play) },
  };
  const isSaved = await store.rooms.write(key, entry);
  const spent = isDealt && (isSaved ? before?.play : play)?.deal;
  if (spent) await store.rooms.removeFile(key, spent);
  return isSaved ? room : undefined;
}

/** A deal may be due in an unchanged room too, when a player's process is heard from again. */
function dealt(store: Store, key: string, room: Room, world: World) {
  const seats = lineUp(room, world);
  if (!seats || !room.setup || seats.some((seat) => lacksDeck(room, seat))) return room;
  const { deck: hosts } = room.setup;
  const names = new Set(seats.map(({ deck = hosts }) => deck));
  return Promise.all(Array.from(names, (name) => readJson(store.rooms, key, name))).then(
    (decks: unknown) => afterDeal(room, seats, decks as Decks, world),
  );
}

export const roomArchive = ({ store, limits }: Services): Archive<Room> => ({
  name: 'room',
  collection: store.rooms,
  load: (key, known) => load(store, key, known),
  save: (key, room, before) => save(store, key, room, before, limits),
  dueOf: (room) => dueOf(room, limits),
  expiryOf: (room) => expiryOf(room, limits),
  wake: tick,
  resumed,
  settled: (key, room, world) => dealt(store, key, room, world),
  discardIfExpired: (key) => discardIfExpired(store, key, limits),
});
