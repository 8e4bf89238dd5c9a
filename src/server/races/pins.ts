import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '../../deck/problem.js';
import { Allowances } from '../allowance.js';
import { ownerOf } from '../secrets.js';
import type { Services } from '../services.js';
import { readRace, type StoredRace } from './archive.js';

/** Milliseconds. A look-up that would have to wait longer is refused. */
const LONGEST_WAIT = 10_000;
/** The oldest is forgotten past this. */
const MOST_KNOWN = 50_000;

/**
 * Leads from a PIN to its race. After many wrong ones an address has to wait, also for a right one, since
 * a quick answer would give that away. A race that the address has opened or found before never waits, so
 * one pupil's guessing does not lock a school out.
 */
export class Pins {
  readonly #services: Services;
  readonly #wrong: Allowances;
  /** An address and a race that it has found. */
  readonly #known = new Set<string>();

  constructor(services: Services) {
    this.#services = services;
    this.#wrong = new Allowances(services.limits.wrongPins);
  }

  /** Throws a `Problem` if no open race has this PIN. */
  async codeOf(pin: string, sender: string): Promise<string> {
    const race = await this.#openWith(pin);
    const pair = `${sender} ${race?.code} ${pin}`;
    const isOwn = race?.owner === ownerOf(sender, this.#services.store.secret);
    if (race && (isOwn || this.#known.has(pair))) return race.code;

    const wait = this.#wrong.wait(sender);
    if (wait > LONGEST_WAIT) throw new Problem('tooManyRequests');
    if (!race) this.#wrong.spend(sender);
    if (wait) await sleep(wait, undefined, { ref: false });
    if (!race) throw new Problem('wrongPin');

    const [oldest = ''] = this.#known.add(pair);
    if (this.#known.size > MOST_KNOWN) this.#known.delete(oldest);
    return race.code;
  }

  /** A race is open while a round can be joined, and its host has not been gone for long. */
  async #openWith(pin: string): Promise<StoredRace | undefined> {
    const { store, limits } = this.#services;
    const key = /^\d{6}$/.test(pin) && (await store.races.keyOf(pin));
    const stored = key ? await readRace(store.races, key) : undefined;
    if (!stored || stored.race.phase === 'ended') return undefined;
    return store.clock.now - stored.touched < limits.idleEmpty ? stored : undefined;
  }
}
