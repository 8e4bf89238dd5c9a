import { onFirstClose } from './closing.js';

/** A limit for the whole server, and one for each address, which may be a whole school's. */
export interface Cap {
  readonly total: number;
  readonly each: number;
}

const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export const LIMITS = {
  rooms: { total: 20_000, each: 500 },
  storedBytes: { total: 10e9, each: 1.5e9 },
  publishedBytes: 10e9,
  /** These five hold for each process. */
  players: { total: 20_000, each: 3_000 },
  sockets: { total: 40_000, each: 20_000 },
  bytesInTransit: { total: 400e6, each: 150e6 },
  /** For each address. A thousand pupils may hand in at once, and then all try again. */
  handIns: { burst: 2_500, perSecond: 20 },
  wrongKeys: { burst: 100, perSecond: 1 },
  wrongPins: { burst: 60, perSecond: 1 },
  /** Milliseconds that a race in which all others are done waits for a pupil who has gone. */
  absence: 20_000,
  /** Milliseconds until an idle room goes, and one that never got a deck. */
  idle: DAY,
  idleEmpty: 30 * MINUTE,
  /** The same, for a published deck. */
  unused: 400 * DAY,
};

export type Limits = typeof LIMITS;

export const fits = (used: Cap, more: number, cap: Cap): boolean =>
  used.total + more <= cap.total && used.each + more <= cap.each;

/** Counts what each address holds. */
export class Tally {
  readonly #byAddress = new Map<string, number>();
  #total = 0;

  of(address: string): Cap {
    return { total: this.#total, each: this.#byAddress.get(address) ?? 0 };
  }

  add(address: string, amount: number): void {
    const each = this.of(address).each + amount;
    this.#total += amount;
    if (each) this.#byAddress.set(address, each);
    else this.#byAddress.delete(address);
  }

  /** Counts an amount until one of its holders closes. Returns false, and counts nothing, past the cap. */
  hold(address: string, amount: number, cap: Cap, ...holders: NodeJS.EventEmitter[]): boolean {
    if (!fits(this.of(address), amount, cap)) return false;
    this.add(address, amount);
    onFirstClose(holders, () => this.add(address, -amount));
    return true;
  }
}
