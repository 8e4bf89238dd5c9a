/** A date on the player's own calendar, counted in days from 1 January 1970. */
export type Day = number;

export const DAY_LENGTH = 24 * 60 * 60 * 1000;

/** Until this hour, a board that was begun the evening before can still be finished. */
const NIGHT_ENDS = 4;

export const dayOf = (time: Date): Day =>
  Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()) / DAY_LENGTH;

/** As `2027-01-31`. Seeds and stored keys hold it. */
export const dateOf = (day: Day): string => new Date(day * DAY_LENGTH).toISOString().slice(0, 10);

export function dayToPlay(now: Date, isUnfinished: (day: Day) => boolean): Day {
  const today = dayOf(now);
  return now.getHours() < NIGHT_ENDS && isUnfinished(today - 1) ? today - 1 : today;
}

/**
 * The days in a row that are done. A day that is still to be played ends no streak. Later days count
 * too, since a flight west or a clock that was set back can put them ahead.
 */
export function streakAt(today: Day, isDone: (day: Day) => boolean): number {
  const run = (from: Day, step: number) => {
    let length = 0;
    while (isDone(from + length * step)) length++;
    return length;
  };
  return run(today - 1, -1) + run(today, 1);
}
