/** Where published decks and their media are kept for use without their server. The worker reads it too. */
export const openHomeworkCache = (): Promise<Cache> => caches.open('flipdeck-homework');

/** Milliseconds to wait for the server, if there is a copy to play instead. */
export const PATIENCE = 4_000;
