import { Problem } from '../../deck/problem.js';
import { recognise } from '../../media/signature.js';
import { FORMATS, type Format } from '../formats.js';
import type { Input } from '../source.js';

/** The insides of a zip-based format. */
export interface Package {
  readonly format: Format;
  /** The file that it was told by. */
  readonly file: Input;
  /** With paths from the package's own root. */
  readonly parts: readonly Input[];
}

const FOREIGN = {
  isBackup: /(^|\/)flipdeck-backup\.json$/,
  isDocument: /^ppt\/presentation\.xml$/,
  isSpreadsheet: /^(xl\/workbook\.bin|Index\/Document\.iwa)$/,
};

/**
 * The package that these files are the insides of: at their root, or one folder down if it was
 * unpacked. Throws advice for one that cannot be imported.
 */
export function packageOf(files: readonly Input[], name: string): Package | undefined {
  for (const { path } of files) {
    const code = recognise(FOREIGN, path);
    // Apple's text documents share their layout with its spreadsheets.
    if (code) throw new Problem(/\.(pages|key)$/i.test(name) ? 'isDocument' : code, name || path);
  }
  for (const file of files) {
    for (const root of ['', file.path.slice(0, file.path.indexOf('/') + 1)]) {
      const format = FORMATS.find(({ part }) => part?.test(file.path.slice(root.length)));
      if (format) return { format, file, parts: under(root, files) };
    }
  }
  return undefined;
}

const under = (root: string, files: readonly Input[]): Input[] =>
  files
    .filter(({ path }) => path.startsWith(root))
    .map((file) => ({
      path: file.path.slice(root.length),
      size: file.size,
      read: () => file.read(),
    }));
