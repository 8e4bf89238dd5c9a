import Papa from 'papaparse';
import { COLUMNS, disarm, FACE_FIELDS, KEY_COLUMN } from '../deck/columns.js';
import type { Column, Side } from '../deck/columns.js';
import type { Card, Deck, Face } from '../deck/deck.js';

type Row = Partial<Record<Column, string | number>>;

/** Without it, Excel takes the file to be in the system's legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

const cellsOf = (side: Side, face?: Face): Row =>
  Object.fromEntries(FACE_FIELDS.map((field) => [`${side}.${field}`, face?.[field]]));

const rowOf = ({ face, match, note, copies, pile, id }: Card): Row => ({
  ...cellsOf('face', face),
  ...cellsOf('match', match),
  note,
  copies,
  pile,
  id,
});

/** A row that is safe to open in a spreadsheet. */
export function csvLine(row: readonly (string | number | undefined)[], delimiter = ','): string {
  const cells = row.map((cell) => disarm(String(cell ?? '')));
  return `${Papa.unparse([cells], { quotes: true, delimiter })}\r\n`;
}

export const csvFile = (lines: readonly (string | Blob)[]): Blob =>
  new Blob([BYTE_ORDER_MARK, ...lines], { type: 'text/csv;charset=utf-8' });

/** A table that imports as the same deck. */
export function toCsv({ title, back, theme, decklist, cards }: Deck): Blob {
  const ofDeck: Row = {
    title,
    back,
    decklist: decklist ? 'true' : undefined,
    'theme.accent': theme?.accent,
    'theme.logo': theme?.logo,
    'theme.message': theme?.message,
  };
  const rows = cards.map((card, index) => ({
    ...rowOf(card),
    ...(index === 0 && ofDeck),
  }));
  const fields = COLUMNS.filter(
    (column) => column === KEY_COLUMN || rows.some((row) => row[column] !== undefined),
  );
  const table = [fields, ...rows.map((row) => fields.map((column) => row[column]))];
  return csvFile(table.map((row) => csvLine(row)));
}
