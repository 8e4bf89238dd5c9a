import { setTimeout as sleep } from 'node:timers/promises';
import { discardIfExpired, expiryOf, isDamage, load, readJson, save, worldOf } from './archive.js';
import type { Decks } from './games/game.js';
import type { Limits } from '../limits.js';
import type { Log } from '../log.js';
import { migrate } from './migration.js';
import { afterDeal, deadlineOf, resumed, tick } from './moves.js';
import type { Room, World } from './room.js';
import { lacksDeck, lineUp } from './seating.js';
import type { Store } from '../stores/store.js';

/** Milliseconds between looks for deadlines. Any process may fire any room's. */
const SWEEP = 20;
const RETRY = 2_000;

/** Gives the room as it should be. It is asked again if another process was quicker. */
type Change = (
  room: Room | undefined,
  world: World,
) => Room | undefined | Promise<Room | undefined>;

export interface Listener {
  show(room: Room | undefined, world: World): void;
  /** The room could not be read. */
  fail(error: unknown): void;
}

/** A room that this process has work or listeners for. */
interface Open {
  room?: Room;
  queue: Promise<unknown>;
  jobs: number;
  readonly listeners: Set<Listener>;
}

/** Changes each room one step at a time, and shows a step only once it is stored. */
export class Rooms {
  readonly #open = new Map<string, Open>();
  readonly #waking = new Set<string>();
  readonly #sweeping: Promise<unknown>;
  #isClosed = false;

  constructor(
    readonly store: Store,
    readonly limits: Limits,
    readonly log: Log,
  ) {
    store.onChange = (key) => {
      for (const one of key ? [key] : this.#open.keys()) this.#refresh(one);
    };
    this.#sweeping = Promise.all([this.#migrate(), this.#sweep()]);
  }

  /** Returns what ends the listening. */
  listen(key: string, listener: Listener): () => void {
    const open = this.#opened(key);
    open.listeners.add(listener);
    return () => {
      open.listeners.delete(listener);
      this.#release(key, open);
    };
  }

  /** With `asShown`, the change starts from the room as last shown, which saves a read. */
  change(key: string, change: Change, asShown = false): Promise<void> {
    const open = this.#opened(key);
    open.jobs++;
    const job = open.queue
      .then(() => this.#commit(key, open, change, asShown))
      .catch(async (error: unknown) => {
        if (isDamage(error)) await this.#discard(key, open, error);
        throw error;
      });
    open.queue = job
      .catch(() => undefined)
      .then(() => {
        open.jobs--;
        this.#release(key, open);
      });
    return job;
  }

  /** Resolves once all that was begun is stored. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.store.onChange = undefined;
    await Promise.all([this.#sweeping, ...[...this.#open.values()].map(({ queue }) => queue)]);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  #opened(key: string) {
    const open = this.#open.get(key) ?? { queue: Promise.resolve(), jobs: 0, listeners: new Set() };
    this.#open.set(key, open);
    return open;
  }

  #release(key: string, open: Open) {
    if (!open.jobs && !open.listeners.size && this.#open.get(key) === open) this.#open.delete(key);
  }

  #refresh(key: string) {
    const { listeners } = this.#open.get(key) ?? {};
    if (!listeners?.size) return;
    this.change(key, (room) => room).catch((error: unknown) =>
      listeners.forEach((one) => one.fail(error)),
    );
  }

  async #commit(key: string, open: Open, change: Change, asShown: boolean): Promise<void> {
    if (!asShown || !open.room) open.room = await load(this.store, key, open.room);
    const before = open.room;
    const world = worldOf(this.store);
    const asked = await change(before && resumed(before, world), world);
    // A deal may be due in an unchanged room, when a player's process is heard from again.
    const changed = asked && (await this.#dealt(key, asked, world));
    if (changed !== before) {
      const revision = (before?.revision ?? 0) + 1;
      const after = changed && { ...changed, revision };
      const isStored = await (after
        ? save(this.store, key, after, before, this.limits)
        : this.store.rooms.remove(key, revision - 1));
      if (!isStored) return this.#commit(key, open, change, false);
      open.room = after;
      if (!before || !after) this.log(after ? 'opened' : 'expired', { room: key.slice(0, 8) });
    }
    for (const listener of open.listeners) listener.show(open.room, world);
  }

  /** Nobody can play on in a damaged room, so its players are told, and its code is free again. */
  async #discard(key: string, open: Open, problem: unknown) {
    await this.store.rooms.remove(key);
    open.room = undefined;
    this.log('damaged', { room: key.slice(0, 8) });
    for (const listener of open.listeners) listener.fail(problem);
  }

  async #dealt(key: string, room: Room, world: World) {
    const seats = lineUp(room, world);
    if (!seats || !room.setup || seats.some((seat) => lacksDeck(room, seat))) return room;
    const { deck: hosts } = room.setup;
    const names = new Set(seats.map(({ deck = hosts }) => deck));
    const decks: unknown = await Promise.all(
      Array.from(names, (name) => readJson(this.store, key, name)),
    );
    return afterDeal(room, seats, decks as Decks, world);
  }

  async #migrate() {
    const report = (error: unknown) => this.log('error', { message: String(error) });
    for (const key of (await this.store.rooms.keys().catch(report)) ?? []) {
      if (!this.#isClosed) await migrate(this.store, key).catch(report);
    }
  }

  async #sweep() {
    while (!this.#isClosed) {
      // A store that is out of reach has logged that.
      const keys = await this.store.rooms.due(this.store.clock.now).catch(() => []);
      for (const key of keys) if (!this.#waking.has(key)) void this.#wake(key);
      await sleep(SWEEP);
    }
  }

  async #wake(key: string) {
    this.#waking.add(key);
    try {
      await this.change(key, (room, world) => {
        if (!room || world.now >= expiryOf(room, this.limits)) return undefined;
        return world.now >= deadlineOf(room) ? tick(room, world) : room;
      });
    } catch (error) {
      this.log('error', { room: key.slice(0, 8), message: String(error) });
      await discardIfExpired(this.store, key, this.limits).catch(() => undefined);
      await sleep(RETRY, undefined, { ref: false });
    }
    this.#waking.delete(key);
  }
}
