import { atomically, database, type Round, type Writing } from './database.js';

export const allRounds = async (): Promise<Round[]> => (await database()).getAll('rounds');

export const readRound = async (id: string): Promise<Round | undefined> =>
  (await database()).get('rounds', id);

/** The rounds of a deck's races, the latest first. */
export async function roundsOf(deckId: string): Promise<Round[]> {
  const rounds = await (await database()).getAllFromIndex('rounds', 'deckId', deckId);
  return rounds.sort((a, b) => b.date - a.date);
}

export const putRound = (round: Round): Promise<unknown> =>
  atomically((writing) => writing.objectStore('rounds').put(round));

export const removeRound = (id: string): Promise<void> =>
  atomically((writing) => writing.objectStore('rounds').delete(id));

export async function eraseRoundsOf(writing: Writing, deckId: string): Promise<void> {
  const store = writing.objectStore('rounds');
  const ids = await store.index('deckId').getAllKeys(deckId);
  await Promise.all(ids.map((id) => store.delete(id)));
}

/** Adds a round that is missing, and says how many results that was. */
export async function mergeRound(writing: Writing, round: Round): Promise<number> {
  const store = writing.objectStore('rounds');
  if (await store.count(round.id)) return 0;
  await store.put(round);
  return round.results.length;
}
