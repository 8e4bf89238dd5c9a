/** So many at once, and after that so many a second. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** How many more times one caller may do something. */
export class Allowance {
  readonly #rate: Rate;
  #left: number;
  #countedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  /** Gives what is left afterwards, which is below 0 once it is overdrawn. */
  spend(count = 1): number {
    const { burst, perSecond } = this.#rate;
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * perSecond;
    this.#countedAt = now;
    return (this.#left = Math.min(burst, this.#left + earned) - count);
  }
}

/** The oldest is forgotten past this, and so begins anew. */
const MOST_ADDRESSES = 50_000;

/** An allowance for each address. */
export class Allowances {
  readonly #rate: Rate;
  readonly #byAddress = new Map<string, Allowance>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  has(address: string): boolean {
    return (this.#byAddress.get(address)?.spend(0) ?? this.#rate.burst) >= 1;
  }

  /** Milliseconds until it `has` one again. */
  wait(address: string): number {
    const left = this.#byAddress.get(address)?.spend(0) ?? this.#rate.burst;
    return Math.max(0, (1000 * (1 - left)) / this.#rate.perSecond);
  }

  spend(address: string): void {
    const allowance = this.#byAddress.get(address) ?? new Allowance(this.#rate);
    allowance.spend();
    this.#byAddress.set(address, allowance);
    const [oldest = ''] = this.#byAddress.keys();
    if (this.#byAddress.size > MOST_ADDRESSES) this.#byAddress.delete(oldest);
  }
}
