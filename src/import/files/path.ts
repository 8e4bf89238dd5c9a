import type { Input } from '../source.js';

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With its closing slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

const EXTENSION = /(?<=[^/])\.([a-z][a-z\d]{0,6}|7z|3gp)$/i;

export const stemOf = (path: string): string => nameOf(path).replace(EXTENSION, '');

export const extensionOf = (path: string): string => EXTENSION.exec(path)?.[1]?.toLowerCase() ?? '';

/** Equal for names that file systems take to be the same. macOS decomposes accents. */
export const fold = (path: string): string => path.normalize().toLowerCase();

/** What an operating system or an office program leaves in a folder. */
export const isLitter = ({ path }: Input): boolean =>
  /(^|\/)(__MACOSX\/|\._|~\$|(\.DS_Store|\.localized|Thumbs\.db|desktop\.ini)$)/i.test(path);

const collator = new Intl.Collator('en', { numeric: true });

/** `2.jpg` comes before `10.jpg`. */
export const byPath = (a: Input, b: Input): number => collator.compare(a.path, b.path);

/** The name of the folder that holds all of these files, if there is one. */
export function sharedFolder(files: readonly Input[]): string | undefined {
  let folder = folderOf(files[0]?.path ?? '');
  for (const { path } of files) {
    while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1));
  }
  return nameOf(folder.slice(0, -1)) || undefined;
}
