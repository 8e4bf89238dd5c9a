import { Problem } from '../../deck/problem.js';
import { recognise } from '../../media/signature.js';
import type { Input } from '../source.js';

/** Many formats are zips, and are told apart by a file at their root. */
const FOREIGN = {
  isBackup: /^flipdeck-backup\.json$/,
  isAnki: /^collection\.anki2/,
  isDocument: /^(word\/document|ppt\/presentation)\.xml$/,
  isSpreadsheet: /^(xl\/workbook\.bin|Index\/Document\.iwa|META-INF\/manifest\.xml)$/,
};

/** Throws advice if these files are the insides of something that cannot be imported. */
export function refuseForeign(files: readonly Input[], name: string): void {
  for (const { path } of files) {
    const code = recognise(FOREIGN, path);
    if (!code) continue;
    // Text documents share their layout with the spreadsheets of the same suite.
    throw new Problem(/\.(od[tp]|pages|key)$/i.test(name) ? 'isDocument' : code, name || path);
  }
}

export const isWorkbook = (files: readonly Input[]): boolean =>
  files.some(({ path }) => /^xl\/workbook\d*\.xml$/i.test(path));

/** At the root, or one folder down if the package was unpacked. */
export const h5pManifestOf = (files: readonly Input[]): Input | undefined =>
  files.find(({ path }) => /^([^/]+\/)?h5p\.json$/.test(path));
