import { MAX_CARDS } from '../../../deck/deck.js';

export interface Row {
  /** From 1, as an editor or spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** Rows from a text or a sheet, with whatever their file says about them. */
export interface Table {
  readonly rows: readonly Row[];
  /** The rows that said it. */
  readonly preamble?: readonly Row[];
  readonly title?: string;
  /** The columns' names, if they are given apart from the rows. */
  readonly names?: readonly string[];
  /** The columns that hold nothing for a card. */
  readonly metadata?: readonly number[];
  readonly html?: boolean;
  readonly separator?: string;
}

/** Leaves room for the rows of a full deck that are not cards. */
export const MAX_ROWS = 3 * MAX_CARDS;
export const MAX_COLUMNS = 100;

export const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean);

/** Each column's cells, from top to bottom. */
export function columnsOf(rows: readonly Row[]): string[][] {
  const length = rows.reduce((width, { cells }) => Math.max(width, cells.length), 0);
  return Array.from({ length }, (_, column) => rows.map(({ cells }) => cells[column] ?? ''));
}

/** Puts the cells beyond `MAX_COLUMNS` together, so that one endless row cannot widen all the others. */
export const withinWidth = ({ number, cells }: Row): Row => ({
  number,
  cells:
    cells.length > MAX_COLUMNS
      ? [...cells.slice(0, MAX_COLUMNS), cells.slice(MAX_COLUMNS).join(' ')]
      : cells,
});
