import { MAX_CARDS } from '../../deck/deck.js';
import type { Medium } from '../../media/bundle.js';
import type { Columns, Skipped } from '../source.js';

/** A cell that shows or plays something besides its text. */
export interface Content {
  readonly text: string;
  /** The names of its pictures and sounds, for `About.findMedium`. */
  readonly files: readonly string[];
  readonly alt?: string;
}

/** Its text is final: a format that has markup reduces it first. */
export type Cell = string | Content;

export interface Row {
  /** From 1, as an editor or spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly Cell[];
  /** Its format says that it is no card. */
  readonly isHeading?: boolean;
  /** The card of a row that does not follow the columns, such as a cloze. */
  readonly card?: { readonly face: Cell; readonly match: Cell; readonly note?: Cell };
}

/** Rows from a text, a sheet or a package, with whatever their file says about them. */
export interface Table {
  readonly rows: readonly Row[];
  /** Tells it from the other tables of its file. */
  readonly name?: string;
  /** Unset, a heading above the rows is the title. Empty, the file's name is. */
  readonly title?: string;
  /** The columns' names, if the format keeps them apart. No row is then a header. */
  readonly names?: readonly string[];
  /** Whether its first row names the columns, if the format says so. */
  readonly hasHeader?: boolean;
  /** Which column gives what, if the format leaves no choice. */
  readonly columns?: Columns;
  /** The columns that hold nothing for a card. */
  readonly metadata?: readonly number[];
  /** What the format's reader has left out. */
  readonly skipped?: readonly Skipped[];
  /** It is read only if it is chosen, or if no other has rows. */
  readonly isHidden?: boolean;
}

/** What is known of a list besides its content. */
export interface About {
  /** The file's name: for messages, and as the title of a list that has none of its own. */
  readonly name?: string;
  /** Finds a picture or sound that came in the same folder or archive. */
  findMedium?(fileName: string): Medium | undefined;
}

/** Leaves room for the rows of a full deck that are not cards. */
export const MAX_ROWS = 3 * MAX_CARDS;
export const MAX_COLUMNS = 100;

export const textOf = (cell: Cell = ''): string => (typeof cell === 'string' ? cell : cell.text);

export const textsOf = (row?: Row): string[] => row?.cells.map((cell) => textOf(cell)) ?? [];

/** Has neither text nor files. */
export const isEmpty = (cell: Cell = ''): boolean => !textOf(cell) && filesOf(cell).length === 0;

export const filledCells = ({ cells }: Row): Cell[] => cells.filter((cell) => !isEmpty(cell));

/** Each column's cells, from top to bottom. */
export function columnsOf(rows: readonly Row[]): Cell[][] {
  const length = rows.reduce((width, { cells }) => Math.max(width, cells.length), 0);
  return Array.from({ length }, (_, column) => rows.map(({ cells }) => cells[column] ?? ''));
}

export const filesOf = (cell: Cell = ''): readonly string[] =>
  typeof cell === 'string' ? [] : cell.files;

/** Each run of blanks becomes one space, or one line break if it has any. */
export const withSingleSpaces = (text: string): string =>
  text.replace(/\s+/g, (blanks) => (blanks.includes('\n') ? '\n' : ' ')).trim();
