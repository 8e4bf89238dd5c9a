import type { Input, Job, Source } from './source.js';
import type { About } from './table/table.js';

/** A file whose format is known. */
export interface Found {
  readonly file: Input;
  /** The files inside it, if it is a zip. */
  readonly parts: readonly Input[];
  /** The pictures and sounds that came with it. */
  readonly media: readonly Input[];
  readonly about: About & { readonly name: string };
}

export interface Format {
  /** What its first bytes show it to be. */
  readonly kind: 'archive' | 'json' | 'page' | 'text';
  readonly extensions: readonly string[];
  /** Zips are told apart by a file inside them. */
  readonly part?: RegExp;
  /**
   * What it makes of pictures and sounds beside it. A `deck` has their addresses, a `list` finds
   * them through `about`, and a `package` carries its own.
   */
  readonly role: 'deck' | 'list' | 'package';
  /** Each reader loads only for a file of its format. */
  open(found: Found, job: Job): Promise<Source>;
}

const TEXT: Format = {
  kind: 'text',
  extensions: ['txt', 'md'],
  role: 'list',
  open: async ({ file, about }) => (await import('./text/file.js')).openTextFile(file, about),
};

/** Every format of list or deck that can be imported. Pictures, sounds and zips of them are besides. */
export const FORMATS: readonly Format[] = [
  TEXT,
  {
    kind: 'text',
    extensions: ['csv', 'tsv'],
    role: 'list',
    open: async ({ file, about }) => (await import('./csv/file.js')).openCsvFile(file, about),
  },
  {
    kind: 'text',
    extensions: ['dec', 'dek', 'mwdeck', 'cod', 'ydk'],
    role: 'list',
    open: async ({ file, about }) =>
      (await import('./decklist/file.js')).openDecklistFile(file, about),
  },
  {
    kind: 'archive',
    extensions: ['xlsx', 'xlsm'],
    part: /^xl\/workbook\d*\.xml$/i,
    role: 'list',
    open: async (found, job) => (await import('./xlsx/xlsx.js')).openXlsx(found, job),
  },
  {
    kind: 'archive',
    extensions: ['ods'],
    part: /^META-INF\/manifest\.xml$/,
    role: 'list',
    open: async (found, job) => (await import('./ods/ods.js')).openOds(found, job),
  },
  {
    kind: 'archive',
    extensions: ['docx', 'docm'],
    part: /^word\/document\d*\.xml$/i,
    role: 'package',
    open: async (found, job) => (await import('./docx/docx.js')).openDocx(found, job),
  },
  {
    kind: 'archive',
    extensions: ['apkg', 'colpkg'],
    part: /^collection\.anki2(1b?)?$/,
    role: 'package',
    open: async (found, job) => (await import('./anki/anki.js')).openAnki(found, job),
  },
  {
    kind: 'archive',
    extensions: ['h5p'],
    part: /^h5p\.json$/,
    role: 'package',
    open: async (found, job) => (await import('./h5p/h5p.js')).openH5p(found, job),
  },
  {
    kind: 'json',
    extensions: ['json'],
    role: 'deck',
    open: async (found, job) => (await import('./deck-json.js')).openDeckJson(found, job),
  },
  {
    kind: 'page',
    extensions: ['html', 'htm'],
    role: 'deck',
    open: async (found, job) => (await import('./deck-json.js')).openDeckPage(found, job),
  },
];

/** The format of this kind that has this extension. */
export const namedFormat = (kind: Format['kind'], extension: string): Format | undefined =>
  FORMATS.find((format) => format.kind === kind && format.extensions.includes(extension));

/** The format of a file that is no zip, whatever its name. */
export const formatOf = (kind: Exclude<Format['kind'], 'archive'>, extension: string): Format =>
  namedFormat(kind, extension) ?? FORMATS.find((format) => format.kind === kind) ?? TEXT;

/** For a file picker. A phone ignores extensions that it does not know, and goes by the types. */
export const ACCEPT = [
  ...FORMATS.flatMap(({ extensions }) => extensions.map((extension) => `.${extension}`)),
  '.zip,.heic,image/*,audio/*,text/*,application/octet-stream',
].join();
