export { MAX_PUPILS } from '../../deck/room-limits.js';

export const MAX_TEAMS = 4;
/** A larger deck gives this many, drawn anew for each round. */
export const MAX_RACE_PAIRS = 200;
/** Milliseconds from the start of a round to its first board. */
export const COUNTDOWN = 3_000;
