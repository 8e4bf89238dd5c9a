import pLimit from 'p-limit';
import { Problem } from '../deck/problem.js';
import { fits } from './limits.js';
import type { Services } from './services.js';
import type { Collection } from './stores/store.js';

/** Or several uploads would each find room for the same bytes. */
const oneAtATime = pLimit(1);

export interface Files {
  /** Whom they count against, and for how much. */
  readonly owner: string;
  readonly bytes: number;
  readonly files: ReadonlyMap<string, Blob>;
}

/**
 * Stores an entry's files, all or nothing. `commit` makes the entry name them. If that fails, `isKept`
 * says whether the stored entry does all the same.
 */
export function storeFiles(
  { limits }: Services,
  collection: Collection,
  key: string,
  { owner, bytes, files }: Files,
  commit: () => Promise<unknown>,
  isKept: () => Promise<boolean>,
): Promise<void> {
  return oneAtATime(async () => {
    if (!fits((await collection.usage(owner)).bytes, bytes, limits.storedBytes))
      throw new Problem('roomsFull');
    try {
      for (const [file, content] of files)
        await collection.writeFile(key, file, Buffer.from(await content.arrayBuffer()));
      await commit();
    } catch (error) {
      if (!(await isKept()))
        await Promise.all([...files.keys()].map((file) => collection.removeFile(key, file)));
      throw error;
    }
  });
}
