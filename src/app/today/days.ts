import type { Result } from '../../store/database.js';
import { PREFIX, type Records } from '../results/records.js';
import { dateOf, dayToPlay, streakAt, type Day } from './calendar.js';

export const KEY_PREFIX = `${PREFIX}today/`;

/** A result is stored under its board's date, whenever it is finished. */
export const keyOf = (day: Day): string => KEY_PREFIX + dateOf(day);

/** What the stored games and results say of each day's board. */
export class Days {
  readonly #results: ReadonlyMap<string, Result | undefined>;
  readonly #begun: ReadonlySet<string>;

  constructor(records?: Records) {
    this.#results = new Map(records?.series.map(({ key, results }) => [key, results[0]]));
    this.#begun = new Set(records?.unfinished.map(({ deckId }) => deckId));
  }

  /** The first, if two tabs or two devices have each played the day. */
  resultOf(day: Day): Result | undefined {
    return this.#results.get(keyOf(day));
  }

  isUnfinished(day: Day): boolean {
    return this.#begun.has(dateOf(day)) && !this.resultOf(day);
  }

  toPlay(now: Date): Day {
    return dayToPlay(now, (day) => this.isUnfinished(day));
  }

  streakAt(today: Day): number {
    return streakAt(today, (day) => !!this.resultOf(day));
  }
}
