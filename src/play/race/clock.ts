import { isRunning } from '../../rules/race/phase.js';
import type { HostUpdate, PupilUpdate } from '../../rules/race/types.js';

/** A race's clock as a page keeps it, since the server sends nothing for time that passes. */
export class RaceClock {
  #time = 0;
  /** By the page's own clock. Unset while the race's stands. */
  #setAt?: number;

  set({ time, race }: HostUpdate | PupilUpdate): void {
    this.#time = time;
    this.#setAt = isRunning(race) ? performance.now() : undefined;
  }

  /** In milliseconds, which are below 0 in the countdown. */
  get now(): number {
    return this.#setAt === undefined ? this.#time : this.#time + performance.now() - this.#setAt;
  }
}
