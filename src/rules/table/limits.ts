export const USUAL_HAND = 8;
export const MAX_HAND = 20;
export const USUAL_LIFE = 20;
/** For life points and counters. */
export const MAX_POINTS = 999_999;
/** To see more of a deck is to search it. */
export const MAX_LOOK = 10;
export const MAX_CHAT = 200;
export const MAX_LOG = 2_000;
/** The log is kept in pages of at least this many lines. */
export const PAGE = 20;
