import { atomically, database, type StoredPractice } from './database.js';

export const readPractice = async (deckId: string): Promise<StoredPractice | undefined> =>
  (await database()).get('practice', deckId);

export const allPractice = async (): Promise<StoredPractice[]> =>
  (await database()).getAll('practice');

/** Reads and writes in one step, so that two tabs both count. */
export const changePractice = (
  deckId: string,
  change: (before?: StoredPractice) => Omit<StoredPractice, 'deckId'>,
): Promise<StoredPractice> =>
  atomically(async (writing) => {
    const store = writing.objectStore('practice');
    const after = { ...change(await store.get(deckId)), deckId };
    await store.put(after);
    return after;
  });
