import type { Locate } from './locate-picture.js';

let files: Partial<Record<string, URL>> | undefined;

/** A bundler renames each file, so a table says where they went. It loads with the first picture. */
export const locate: Locate = (file, found) => {
  const answer = () => found(files?.[file]?.href ?? '');
  if (files) answer();
  else void import('./files.js').then((table) => (files = table.files)).then(answer, answer);
};
