// What a page must know of the modes, even where the server has their rules.

/** The computer's seat. */
export const COMPUTER = 1;

/** What a wrong pair adds to the clock of a face-up game, in milliseconds, so that guessing does not pay. */
export const PENALTY = 3_000;

/** Within this many milliseconds, a second tap on the chosen card is a double tap, and does not put it back. */
export const DOUBLE_TAP_TIME = 400;
