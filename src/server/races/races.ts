import { Entries } from '../entries.js';
import type { Services } from '../services.js';
import { raceArchive, type StoredRace } from './archive.js';
import { OpenRace } from './open-race.js';

/** All races, and those of them that have pages on this process. */
export class Races extends Entries<StoredRace> {
  readonly #open = new Map<string, OpenRace>();

  constructor(services: Services) {
    super(services, raceArchive(services));
  }

  /** It stays open until its last page is removed. */
  open(key: string): OpenRace {
    const race = this.#open.get(key) ?? new OpenRace(this, key, () => this.#open.delete(key));
    this.#open.set(key, race);
    return race;
  }
}
