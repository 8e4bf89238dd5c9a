import { Problem } from '../deck/problem.js';
import { kindOf } from './files/kind.js';
import { extensionOf, isLitter, nameOf, sharedFolder } from './files/path.js';
import { fetchReaderFor, formatOf, openWith } from './formats.js';
import type { Input, Job, Source } from './source.js';

/**
 * Opens what was picked, dropped or fetched: one file of any format, many files, or a folder.
 * Rejects with a `Problem`, or at once with the signal's reason. Each format loads on demand.
 */
export function openFiles(inputs: readonly Input[], job: Job = {}): Promise<Source> {
  const { signal } = job;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const cancel = () => reject(signal?.reason as Error);
    signal?.addEventListener('abort', cancel);
    open(inputs, job)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', cancel));
  });
}

async function open(inputs: readonly Input[], job: Job): Promise<Source> {
  const files = inputs.filter((input) => !isLitter(input));
  const [first] = files;
  if (!first) throw new Problem('noFiles');

  if (files.length === 1) fetchReaderFor(first.path);
  // A list by itself needs none of the code for folders.
  if (files.length === 1 && (await kindOf(first)) === 'text') {
    const found = { file: first, parts: [], media: [], about: { name: nameOf(first.path) } };
    return openWith(formatOf('text', extensionOf(first.path)), found, job);
  }
  const { openFolder } = await import('./files/folder.js');
  return openFolder({ files, name: sharedFolder(files) }, job);
}
