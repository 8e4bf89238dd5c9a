import pLimit from 'p-limit';
import { Problem } from '../../deck/problem.js';
import type { Medium } from '../../media/bundle.js';
import { headOf } from '../../media/signature.js';
import { mediumKindOf, namedKindOf } from './kind.js';
import { nameOf } from './path.js';
import { asProblem, readFile } from './read.js';
import type { Input, Job } from '../source.js';

/** One picture decodes while another is drawn. More would only take memory. */
const AT_A_TIME = 2;
/** A tiny file spends its time on trips between processes, which overlap well. */
const TINY = { bytes: 64_000, atATime: 16 };

/** An import reads its files again whenever something is added. A copy of an input has the same `read`. */
const prepared = new WeakMap<Input['read'], Medium>();

/** Prepares each picture and sound, or says why it could not be. The order is kept. */
export async function prepareAll<File extends Input>(
  files: readonly File[],
  { signal, onProgress }: Job,
): Promise<ReadonlyMap<File, Medium | Problem>> {
  const [usual, tiny] = [pLimit(AT_A_TIME), pLimit(TINY.atATime)];
  let done = 0;
  async function prepareNext(file: File) {
    signal?.throwIfAborted();
    const outcome = prepared.get(file.read) ?? (await prepare(file).catch(asProblem));
    if (!(outcome instanceof Problem)) prepared.set(file.read, outcome);
    signal?.throwIfAborted();
    onProgress?.(++done, files.length);
    return [file, outcome] as const;
  }
  if (files.length > 0) onProgress?.(0, files.length);
  const queue = (file: File) => (file.size > TINY.bytes ? usual : tiny)(prepareNext, file);
  return new Map(await Promise.all(files.map(queue)));
}

async function prepare(input: Input): Promise<Medium> {
  const file = await readFile(input);
  const name = nameOf(input.path);
  const head = await headOf(file);
  return (mediumKindOf(head) ?? namedKindOf(input)) === 'audio'
    ? (await import('../../media/sound.js')).prepareSound(file, name, head)
    : (await import('../../media/picture.js')).preparePicture(file, name, head);
}
