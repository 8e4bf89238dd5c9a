import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../deck/problem.js';
import type { Archive } from './archive.js';
import { batched, stayAwakeFor } from './batch.js';
import type { Services } from './services.js';
import { worldOf, type World } from './world.js';

/** Milliseconds between looks for what is due and has no timer, since nobody has it open. */
const SWEEP = 500;
const RETRY = 2_000;
const LONGEST_TIMER = 2 ** 31 - 1;

/** Gives the entry as it should be. It is asked again if another process was quicker. */
type Change<State> = (
  state: State | undefined,
  world: World,
) => State | undefined | Promise<State | undefined>;

export interface Listener<State> {
  show(state: State | undefined, world: World): void;
  /** The entry could not be read. */
  fail(error: unknown): void;
}

/** An entry that this process has work or listeners for. */
interface Open<State> {
  state?: State;
  queue: Promise<unknown>;
  jobs: number;
  readonly listeners: Set<Listener<State>>;
  alarm?: { readonly due: number; readonly timer: NodeJS.Timeout };
}

/** Changes each room or race one step at a time, and shows a step only once it is stored. */
export class Entries<State extends { readonly revision: number }> {
  readonly #archive: Archive<State>;
  readonly #open = new Map<string, Open<State>>();
  readonly #waking = new Set<string>();
  readonly #sweeping: NodeJS.Timeout;
  #isClosed = false;

  constructor(
    readonly services: Services,
    archive: Archive<State>,
  ) {
    this.#archive = archive;
    archive.collection.onChange = (key) => {
      for (const one of key ? [key] : this.#open.keys()) this.#refresh(one);
    };
    this.#sweeping = setInterval(() => void this.#sweep(), SWEEP).unref();
  }

  /** Returns what ends the listening. */
  listen(key: string, listener: Listener<State>): () => void {
    const open = this.#opened(key);
    open.listeners.add(listener);
    return () => {
      open.listeners.delete(listener);
      this.#release(key, open);
    };
  }

  /** With `asShown`, the change starts from the entry as last shown, which saves a read. */
  change(key: string, change: Change<State>, asShown = false): Promise<void> {
    const open = this.#opened(key);
    const run = () => this.#run(key, open, change, asShown);
    const job = open.queue.then(run, run);
    open.jobs++;
    open.queue = job;
    return job;
  }

  /** Resolves once all that was begun is stored. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#archive.collection.onChange = undefined;
    clearInterval(this.#sweeping);
    await Promise.allSettled([...this.#open.values()].map(({ queue }) => queue));
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  #opened(key: string) {
    let open = this.#open.get(key);
    if (!open)
      this.#open.set(key, (open = { queue: Promise.resolve(), jobs: 0, listeners: new Set() }));
    return open;
  }

  #release(key: string, open: Open<State>) {
    if (open.jobs || open.listeners.size || this.#open.get(key) !== open) return;
    clearTimeout(open.alarm?.timer);
    this.#open.delete(key);
  }

  #log(event: string, key: string, details?: object) {
    this.services.log(event, { [this.#archive.name]: key.slice(0, 8), ...details });
  }

  #refresh(key: string) {
    const { listeners } = this.#open.get(key) ?? {};
    if (!listeners?.size) return;
    const fail = (error: unknown) => listeners.forEach((one) => one.fail(error));
    stayAwakeFor(this.change(key, (state) => state).catch(fail));
  }

  async #run(key: string, open: Open<State>, change: Change<State>, asShown: boolean) {
    try {
      await this.#commit(key, open, change, asShown);
    } catch (error) {
      if (error instanceof Problem && error.cause[0] === 'roomDamaged')
        await this.#discard(key, open, error);
      throw error;
    } finally {
      open.jobs--;
      this.#release(key, open);
    }
  }

  async #commit(
    key: string,
    open: Open<State>,
    change: Change<State>,
    asShown: boolean,
  ): Promise<void> {
    const archive = this.#archive;
    const known = open.state;
    if (!asShown || !known) open.state = await archive.load(key, known);
    const before = open.state;
    const world = worldOf(this.services.store);
    const asked = await change(before && (archive.resumed?.(before, world) ?? before), world);
    const changed = asked && ((await archive.settled?.(key, asked, world)) ?? asked);
    if (changed !== before) {
      const revision = (before?.revision ?? 0) + 1;
      const after = changed && (await archive.save(key, { ...changed, revision }, before, world));
      const isStored = changed ? after : await archive.collection.remove(key, revision - 1);
      if (!isStored) return this.#commit(key, open, change, false);
      open.state = after;
      if (!before || !after) this.#log(after ? 'opened' : 'expired', key);
    }
    if (open.state !== known) this.#setAlarm(key, open);
    for (const listener of open.listeners) listener.show(open.state, world);
  }

  /** Nobody can play on in a damaged entry, so its players are told, and its code is free again. */
  async #discard(key: string, open: Open<State>, problem: unknown) {
    await this.#archive.collection.remove(key);
    open.state = undefined;
    this.#log('damaged', key);
    for (const listener of open.listeners) listener.fail(problem);
  }

  /** Expiry needs no alarm, since the sweep is soon enough. */
  #deadlineOf({ state }: Open<State>) {
    const due = state ? this.#archive.dueOf(state) : Infinity;
    return state && due < this.#archive.expiryOf(state) ? due : Infinity;
  }

  /** An alarm that is too early stays, and sets the next one when it rings. */
  #setAlarm(key: string, open: Open<State>) {
    const { clock } = this.services.store;
    const due = this.#deadlineOf(open);
    if (due >= (open.alarm?.due ?? Infinity)) return;
    const ring = () => {
      open.alarm = undefined;
      if (clock.now < this.#deadlineOf(open)) this.#setAlarm(key, open);
      else batched(() => this.#wake(key, true));
    };
    clearTimeout(open.alarm?.timer);
    const wait = Math.max(1, Math.min(due - clock.now, LONGEST_TIMER));
    open.alarm = { due, timer: setTimeout(ring, wait).unref() };
  }

  async #sweep() {
    // A store that is out of reach has logged that.
    const keys = await this.#archive.collection.due(this.services.store.clock.now).catch(() => []);
    for (const key of keys) void this.#wake(key, false);
  }

  /** Applies an entry's deadline, or deletes it once it has expired. Any process may do this for any entry. */
  async #wake(key: string, asShown: boolean) {
    if (this.#isClosed || this.#waking.has(key)) return;
    const archive = this.#archive;
    const woken: Change<State> = (state, world) => {
      if (!state || world.now >= archive.expiryOf(state)) return undefined;
      return world.now >= archive.dueOf(state) ? archive.wake(state, world) : state;
    };
    this.#waking.add(key);
    try {
      await this.change(key, woken, asShown);
    } catch (error) {
      this.#log('error', key, { message: String(error) });
      await archive.discardIfExpired?.(key).catch(() => undefined);
      await sleep(RETRY, undefined, { ref: false });
    }
    this.#waking.delete(key);
  }
}
