import { atomically, database, type StoredPractice } from './database.js';
import { finishedGame } from './games.js';

/** How many later rounds a game may be finished after, in another tab, and still be known. */
const REMEMBERED_GAMES = 100;

export const readPractice = async (deckId: string): Promise<StoredPractice | undefined> =>
  (await database()).get('practice', deckId);

export const allPractice = async (): Promise<StoredPractice[]> =>
  (await database()).getAll('practice');

/**
 * Counts the game that this tab has just finished under `key`, unless another tab has counted it.
 * It reads and writes in one step, so that two tabs with different games both count.
 */
export const changePractice = (
  deckId: string,
  key: string,
  change: (before?: StoredPractice) => Omit<StoredPractice, 'deckId'>,
): Promise<StoredPractice> =>
  atomically(async (writing) => {
    const store = writing.objectStore('practice');
    const [before, game] = await Promise.all([store.get(deckId), finishedGame(writing, key)]);
    if (game && before?.games?.includes(game)) return before;
    const games = (before?.games ?? []).concat(game ?? []).slice(-REMEMBERED_GAMES);
    const after = { ...change(before), deckId, games };
    await store.put(after);
    return after;
  });
