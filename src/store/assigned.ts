import {
  atomically,
  database,
  within,
  type Assigned,
  type HandIn,
  type Writing,
} from './database.js';

/** All homework that was set here, or whose report was opened here. */
export const allAssigned = async (): Promise<Assigned[]> => (await database()).getAll('assigned');

export const assignedOf = async (deckId: string): Promise<Assigned[]> =>
  (await database()).getAllFromIndex('assigned', 'deckId', deckId);

export const putAssigned = (assigned: Assigned): Promise<unknown> =>
  atomically((writing) => writing.objectStore('assigned').put(assigned));

/** Reads and writes a deck's homework in one step, so that two tabs lose nothing of each other's. */
export const changeAssigned = (
  deckId: string,
  change: (present: Assigned[]) => Assigned[],
): Promise<Assigned[]> =>
  atomically(async (writing) => {
    const store = writing.objectStore('assigned');
    const changed = change(await store.index('deckId').getAll(deckId));
    await Promise.all(changed.map((one) => store.put(one)));
    return changed;
  });

async function erase(writing: Writing, id: string) {
  await writing.objectStore('assigned').delete(id);
  await writing.objectStore('handIns').delete(within(id));
}

export const removeAssigned = (id: string): Promise<void> =>
  atomically((writing) => erase(writing, id));

export async function eraseAssignedOf(writing: Writing, deckId: string): Promise<void> {
  const ids = await writing.objectStore('assigned').index('deckId').getAllKeys(deckId);
  await Promise.all(ids.map((id) => erase(writing, id)));
}

/** The results that came by link. A server keeps its own. */
export const handInsOf = async (id: string): Promise<HandIn[]> =>
  (await database()).getAll('handIns', within(id));

/** Stores those that are neither here nor deleted, and says how many that was. */
export async function putHandIns(
  writing: Writing,
  id: string,
  results: readonly HandIn[],
): Promise<number> {
  const store = writing.objectStore('handIns');
  const { deleted = [] } = (await writing.objectStore('assigned').get(id)) ?? {};
  const known = new Set([
    ...deleted,
    ...(await store.getAllKeys(within(id))).map(([, one]) => one),
  ]);
  const missing = results.filter((result) => !known.has(result.id) && known.add(result.id));
  await Promise.all(missing.map((result) => store.put(result, [id, result.id])));
  return missing.length;
}

export const addHandIns = (id: string, results: readonly HandIn[]): Promise<number> =>
  atomically((writing) => putHandIns(writing, id, results));

export const removeHandIn = (id: string, resultId: string): Promise<void> =>
  atomically(async (writing) => {
    const store = writing.objectStore('assigned');
    const assigned = await store.get(id);
    if (assigned)
      await store.put({ ...assigned, deleted: [...(assigned.deleted ?? []), resultId] });
    await writing.objectStore('handIns').delete([id, resultId]);
  });

/** Homework with the results that came by link, as a backup holds it. */
export interface KeptHomework {
  readonly assigned: Assigned;
  readonly results: readonly HandIn[];
}

export const allHomework = async (): Promise<KeptHomework[]> =>
  Promise.all(
    (await allAssigned()).map(async (assigned) => ({
      assigned,
      results: await handInsOf(assigned.id),
    })),
  );

/** Adds what is missing, and says how many results that was. */
export async function mergeHomework(
  writing: Writing,
  { assigned, results }: KeptHomework,
): Promise<number> {
  const store = writing.objectStore('assigned');
  const present = await store.get(assigned.id);
  await store.put({
    ...assigned,
    ...present,
    // A teacher's link gave the report alone. The backup knows its deck.
    deckId: present && present.deckId !== present.id ? present.deckId : assigned.deckId,
    editions: { ...assigned.editions, ...present?.editions },
  });
  return putHandIns(writing, assigned.id, results);
}
