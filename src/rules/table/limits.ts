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
/** The slots of a field, and the cards on it, with those that are attached. */
export const MAX_FIELD = 100;
/** The characters of a token's name. */
export const MAX_LABEL = 60;
/** A player's named counters, and the characters of each name. */
export const MAX_TALLIES = 6;
export const MAX_TALLY_NAME = 20;
/** How many of a player's actions can be undone, at a table for one and in a room. */
export const UNDO_ALONE = 100;
export const UNDO_IN_ROOM = 5;
