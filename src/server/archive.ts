import { Problem } from '../deck/problem.js';
import type { Collection, Entry } from './stores/store.js';
import type { World } from './world.js';

/** Reports any error in reading stored data as damage. */
export function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch {
    throw new Problem('roomDamaged');
  }
}

export const readEntry = (collection: Collection, key: string): Promise<Entry | undefined> =>
  collection.read(key).catch((error: unknown) => {
    throw error instanceof SyntaxError ? new Problem('roomDamaged') : error;
  });

export async function readJson(
  collection: Collection,
  key: string,
  name: string,
): Promise<unknown> {
  const content = await collection.readFile(key, name);
  return unlessDamaged(() => JSON.parse(String(content)) as unknown);
}

/** How one kind of entry is stored, and how it changes by itself. */
export interface Archive<State> {
  /** What the log calls one. */
  readonly name: string;
  readonly collection: Collection;
  /** `known` is an earlier revision, whose files need not be read again. */
  load(key: string, known?: State): Promise<State | undefined>;
  /** Gives it as it was stored, or nothing if another process was quicker. */
  save(
    key: string,
    state: State,
    before: State | undefined,
    world: World,
  ): Promise<State | undefined>;
  /** When it next needs a server: for a deadline, or to expire. */
  dueOf(state: State): number;
  expiryOf(state: State): number;
  /** What it becomes at a deadline. */
  wake(state: State, world: World): State;
  /** Applied before each change. */
  resumed?(state: State, world: World): State;
  /** Applied after each, even one that changed nothing. */
  settled?(key: string, state: State, world: World): State | Promise<State>;
  /** Called for one that is due and cannot be loaded. */
  discardIfExpired?(key: string): Promise<void>;
}
