import { Entries } from '../entries.js';
import type { Services } from '../services.js';
import { raceArchive, type StoredRace } from './archive.js';
import { OpenRace } from './open-race.js';

/** Milliseconds for which news for a host is gathered. One timer serves all races and all their pupils. */
const GATHER = 400;

/** All races, and those of them that have pages on this process. */
export class Races extends Entries<StoredRace> {
  readonly #open = new Map<string, OpenRace>();
  readonly #ticking = setInterval(() => this.#open.forEach((race) => race.tick()), GATHER).unref();

  constructor(services: Services) {
    super(services, raceArchive(services));
  }

  /** It stays open until its last page is removed. */
  open(key: string): OpenRace {
    const race = this.#open.get(key) ?? new OpenRace(this, key, () => this.#open.delete(key));
    this.#open.set(key, race);
    return race;
  }

  override close(): Promise<void> {
    clearInterval(this.#ticking);
    return super.close();
  }
}
