import type { Cause } from '../deck/problem.js';
import type { Bundle } from '../media/bundle.js';

/** A file to import: picked, dropped, fetched or inside an archive. */
export interface Input {
  /** With forward slashes, and with its folders if it came in any. */
  readonly path: string;
  readonly size: number;
  read(): Promise<Blob>;
}

export interface Job {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Which column, counted from 0, gives what. Without `match`, the cards are twins. */
export interface Columns {
  readonly face: number;
  readonly match?: number;
  readonly note?: number;
  /** A decklist's counts. */
  readonly copies?: number;
}

/** How typed text holds its cards.  */
export type Layout =
  | 'separated'
  | 'wrapped'
  | 'markdown'
  | 'labelled'
  | 'alternating'
  | 'blocks'
  | 'words'
  | 'decklist';

/** What the user may decide in place of the importer's guess. */
export interface Choices {
  /** A key of `ENCODINGS`. */
  readonly encoding?: string;
  readonly layout?: Layout;
  /** Whether the numbers or bullets that begin the lines are taken off. */
  readonly unnumbered?: boolean;
  /** What stands between the sides of a pair. Empty for nothing: each line is one face. */
  readonly separator?: string;
  /** Whether the table's first row names its columns. */
  readonly header?: boolean;
  readonly columns?: Columns;
  /** A workbook's sheet, counted from 0. */
  readonly sheet?: number;
  /** The language of a column, or of a side that has none. The app applies these to any source. */
  readonly languages?: Readonly<Record<string, string | undefined>>;
  /** Whether a lone picture pairs with its file name. */
  readonly captions?: boolean;
}

/** Something in the input that is not in the deck. */
export interface Skipped {
  /** A row's number from 1, as an editor or spreadsheet shows it, or a file's or column's name. */
  readonly place: number | string;
  /** What stood there. */
  readonly text?: string;
  readonly cause: Cause;
}

/** What a file calls its tables. An Anki `deck` has fields for columns. */
export type TableKind = 'sheet' | 'table' | 'deck';

/** One way to read a source. Its deck may have no cards, so that other choices can be tried. */
export interface Reading extends Bundle {
  readonly skipped: readonly Skipped[];
  /** The choices in force, guessed or given. Those that do not apply to the source are unset. */
  readonly choices: Choices;
  /** The next best way to read typed text. */
  readonly alternative?: Pick<Choices, 'layout' | 'separator'>;
  /** For each column of a list, its header or else its first value. */
  readonly columnNames?: readonly string[];
  readonly sheetNames?: readonly string[];
  readonly tableKind?: TableKind;
}

/** Input whose slow work is done, so that it can be read again at each change of a choice. */
export interface Source {
  /** Throws a `Problem` only for what no choice can mend, such as too many cards. */
  read(choices?: Choices): Reading;
}

export const inputOf = (file: Blob, path: string): Input => ({
  path,
  size: file.size,
  read: () => Promise.resolve(file),
});
