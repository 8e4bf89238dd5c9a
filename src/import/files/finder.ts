import { namedKindOf } from './kind.js';
import { fold, nameOf, stemOf } from './path.js';
import type { Input } from '../source.js';

/** An address with a scheme or a host. A drive letter is no scheme. */
export const isRemote = (address: string): boolean => /^([a-z][a-z\d+.-]+:|\/\/)/i.test(address);

/** Equal for a card's name and the name of its picture, however either is spelt. */
const spellingOf = (name: string) =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(@\dx|\.full(border)?)$/, '')
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, '')
    .replace(/^0+(?=\d)/, '');

const NUMBERED = /^(\d+)[\s._-]+(?=\D)(.+)$/;

/** A picture such as `012_Ember_Drake.jpg` is known by its whole name, and then by either half. */
function byCardName<File extends Input>(files: readonly File[]) {
  const pictures = files.filter((file) => namedKindOf(file) === 'image').reverse();
  const whole = pictures.map((file) => [stemOf(file.path), file] as const);
  const halves = whole.flatMap(
    ([stem, file]) =>
      NUMBERED.exec(stem)
        ?.slice(1)
        .map((half) => [half, file] as const) ?? [],
  );
  const index = new Map([...halves, ...whole].map(([name, file]) => [spellingOf(name), file]));
  index.delete('');
  return index;
}

/**
 * Looks up the file that a list or a deck in `folder` refers to. The bare name will do, since
 * files that are picked one by one lose their folders. A name without an extension is a card's, and
 * finds its picture.
 */
export function finderOf<File extends Input>(files: readonly File[], folder = '') {
  const index = (keyOf: (path: string) => string) =>
    new Map(files.toReversed().map((file) => [keyOf(file.path), file]));
  const exact = index((path) => path);
  const byPath = index(fold);
  const byName = index((path) => fold(nameOf(path)));

  let cards: ReadonlyMap<string, File> | undefined;

  function find(reference: string): File | undefined {
    const path = folder + reference.replaceAll('\\', '/').replace(/^\.\//, '');
    return exact.get(path) ?? byPath.get(fold(path)) ?? byName.get(fold(nameOf(path)));
  }

  return (reference: string): File | undefined => {
    const file = isRemote(reference) ? undefined : (find(reference) ?? find(asPath(reference)));
    if (file ?? namedKindOf({ path: reference })) return file;
    return (cards ??= byCardName(files)).get(spellingOf(reference));
  };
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
