/** Where published decks and their media are kept for use without their server. The worker reads it too. */
export const openHomeworkCache = (): Promise<Cache> => caches.open('flipdeck-homework');
