export const MAX_ROOM_CARDS = 1_000;
/** For a deck's pictures and sounds. */
export const MAX_ROOM_MEGABYTES = 25;
export const MAX_ROOM_TEXT_MEGABYTES = 5;
export const MAX_ACTIONS_A_SECOND = 30;
/** Each deck that a player brings to a table, also in place of another, counts. */
export const MAX_ROOM_DECKS = 8;
/** For a published deck, which otherwise has a room's limits. */
export const MAX_RESULTS = 5_000;
/** In one race. */
export const MAX_PUPILS = 500;
