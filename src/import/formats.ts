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

type Reader = (found: Found, job: Job) => Promise<Source>;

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
  load(): Promise<Reader>;
}

const ofText =
  (open: (file: Input, about: About) => Promise<Source>): Reader =>
  ({ file, about }) =>
    open(file, about);

const TEXT: Format = {
  kind: 'text',
  extensions: ['txt', 'md'],
  role: 'list',
  load: async () => ofText((await import('./text/file.js')).openTextFile),
};

/** Every format of list or deck that can be imported. Pictures, sounds and zips of them are besides. */
export const FORMATS: readonly Format[] = [
  TEXT,
  {
    kind: 'text',
    extensions: ['csv', 'tsv'],
    role: 'list',
    load: async () => ofText((await import('./csv/file.js')).openCsvFile),
  },
  {
    kind: 'text',
    extensions: ['dec', 'dek', 'mwdeck', 'cod', 'ydk'],
    role: 'list',
    load: async () => ofText((await import('./decklist/file.js')).openDecklistFile),
  },
  {
    kind: 'archive',
    extensions: ['xlsx', 'xlsm'],
    part: /^xl\/workbook\d*\.xml$/i,
    role: 'list',
    load: async () => (await import('./xlsx/xlsx.js')).openXlsx,
  },
  {
    kind: 'archive',
    extensions: ['ods'],
    part: /^META-INF\/manifest\.xml$/,
    role: 'list',
    load: async () => (await import('./ods/ods.js')).openOds,
  },
  {
    kind: 'archive',
    extensions: ['docx', 'docm'],
    part: /^word\/document\d*\.xml$/i,
    role: 'package',
    load: async () => (await import('./docx/docx.js')).openDocx,
  },
  {
    kind: 'archive',
    extensions: ['apkg', 'colpkg'],
    part: /^collection\.anki2(1b?)?$/,
    role: 'package',
    load: async () => (await import('./anki/anki.js')).openAnki,
  },
  {
    kind: 'archive',
    extensions: ['h5p'],
    part: /^h5p\.json$/,
    role: 'package',
    load: async () => (await import('./h5p/h5p.js')).openH5p,
  },
  {
    kind: 'json',
    extensions: ['json'],
    role: 'deck',
    load: async () => (await import('./deck-json.js')).openDeckJson,
  },
  {
    kind: 'page',
    extensions: ['html', 'htm'],
    role: 'deck',
    load: async () => (await import('./deck-json.js')).openDeckPage,
  },
];

/** The format of this kind that has this extension. */
export const namedFormat = (kind: Format['kind'], extension: string): Format | undefined =>
  FORMATS.find((format) => format.kind === kind && format.extensions.includes(extension));

/** The format of a file that is no zip, whatever its name. */
export const formatOf = (kind: Exclude<Format['kind'], 'archive'>, extension: string): Format =>
  namedFormat(kind, extension) ?? FORMATS.find((format) => format.kind === kind) ?? TEXT;

export const openWith = async (format: Format, found: Found, job: Job): Promise<Source> =>
  (await format.load())(found, job);

/** Asks at once for the code that a file of this name is likely to need, which else comes step by step. */
export function fetchReaderFor(name: string): void {
  const endsIn = (extension: string) => name.toLowerCase().endsWith(`.${extension}`);
  const format = FORMATS.find(({ extensions }) => extensions.some(endsIn));
  const isArchive = format?.kind === 'archive' || endsIn('zip');
  void Promise.allSettled([
    format?.load(),
    isArchive && import('./files/folder.js'),
    isArchive && import('./zip/archive.js'),
  ]);
}

/** For a file picker. A phone ignores extensions that it does not know, and goes by the types. */
export const ACCEPT = [
  ...FORMATS.flatMap(({ extensions }) => extensions.map((extension) => `.${extension}`)),
  '.zip,.heic,image/*,audio/*,text/*,application/octet-stream',
].join();
