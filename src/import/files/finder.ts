import { fold, nameOf } from './path.js';
import type { Input } from '../source.js';

/** An address with a scheme or a host. A drive letter is no scheme. */
export const isRemote = (address: string): boolean => /^([a-z][a-z\d+.-]+:|\/\/)/i.test(address);

/**
 * Looks up the file that a list or a deck in `folder` refers to. The bare name will do, since
 * files that are picked one by one lose their folders.
 */
export function finderOf<File extends Input>(files: readonly File[], folder = '') {
  const index = (keyOf: (path: string) => string) =>
    new Map(files.toReversed().map((file) => [keyOf(file.path), file]));
  const exact = index((path) => path);
  const byPath = index(fold);
  const byName = index((path) => fold(nameOf(path)));

  function find(reference: string): File | undefined {
    const path = folder + reference.replaceAll('\\', '/').replace(/^\.\//, '');
    return exact.get(path) ?? byPath.get(fold(path)) ?? byName.get(fold(nameOf(path)));
  }

  return (reference: string): File | undefined =>
    isRemote(reference) ? undefined : (find(reference) ?? find(asPath(reference)));
}

/** A reference may be written as an address, with escapes and a query. */
function asPath(address: string): string {
  const path = address.replace(/[?#].*/s, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
