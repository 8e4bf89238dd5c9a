/** A clock, as a store keeps it. */
interface Reading {
  readonly now: number;
  /** What the machine's clock said at that moment. */
  readonly wall: number;
}

/**
 * The milliseconds by which games run and stored things expire. Setting the machine's clock does not
 * move it. That one only says how long no server ran.
 */
export class Clock {
  /** Since when games could be played without a break. */
  since: number;
  readonly #offset: number;

  /** It goes on from the text that `save` last gave. */
  constructor(saved?: string | null) {
    const { now, wall } = (JSON.parse(saved ?? 'null') as Reading | null) ?? { now: 0, wall: 0 };
    this.since = now + Math.max(0, Date.now() - wall);
    this.#offset = this.since - performance.now();
  }

  get now(): number {
    return Math.round(performance.now() + this.#offset);
  }

  save(): string {
    return JSON.stringify({ now: this.now, wall: Date.now() } satisfies Reading);
  }

  /** Notes that games cannot be played at this moment. */
  interrupt(): void {
    this.since = this.now;
  }
}
