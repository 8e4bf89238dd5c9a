import type { Cause } from '../../deck/problem.js';
import { nameOf } from './path.js';
import type { Input, Skipped, Source } from '../source.js';

export const skip = ({ path }: Input, cause: Cause): Skipped => ({ place: path, cause });

export const unused = (file: Input): Skipped => skip(file, ['unusedFile', nameOf(file.path)]);

/** The same source, which also reports these. */
export const reporting = (source: Source, skipped: readonly Skipped[]): Source => ({
  read(choices) {
    const reading = source.read(choices);
    return { ...reading, skipped: [...reading.skipped, ...skipped] };
  },
});
