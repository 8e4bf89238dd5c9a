import { Problem } from '../../deck/problem.js';
import { kindOf, namedKindOf, type Kind, type MediumKind } from './kind.js';
import { byPath } from './path.js';
import { asProblem } from './read.js';
import { skip } from './report.js';
import type { Input, Job, Skipped } from '../source.js';

export interface MediaFile extends Input {
  readonly kind: MediumKind;
}

/** A file that may hold a list or a deck. */
export interface Candidate {
  readonly file: Input;
  readonly kind: Exclude<Kind, MediumKind>;
}

export interface Survey {
  readonly media: MediaFile[];
  readonly candidates: Candidate[];
  readonly unreadable: Skipped[];
}

/** Looking into more files than this takes long enough to show a progress of its own. */
const QUICKLY_READ = 200;

/** Sorts files by kind, each kind in natural order. */
export async function survey(
  files: readonly Input[],
  { signal, onProgress }: Job,
): Promise<Survey> {
  const found: Survey = { media: [], candidates: [], unreadable: [] };
  const slow = files.filter((file) => !namedKindOf(file)).length > QUICKLY_READ;
  for (const [done, file] of files.toSorted(byPath).entries()) {
    signal?.throwIfAborted();
    if (slow) onProgress?.(done, files.length);
    const named = files.length > 1 ? namedKindOf(file) : undefined;
    const kind = named ?? (await kindOf(file).catch(asProblem));
    if (kind instanceof Problem) found.unreadable.push(skip(file, kind.cause));
    else if (kind === 'image' || kind === 'audio') {
      found.media.push({ kind, path: file.path, size: file.size, read: () => file.read() });
    } else found.candidates.push({ file, kind });
  }
  return found;
}
