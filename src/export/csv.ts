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

/** A table that is safe to open in a spreadsheet. */
export function csvOf(rows: readonly (readonly (string | number | undefined)[])[]): Blob {
  const cells = rows.map((row) => row.map((cell) => disarm(String(cell ?? ''))));
  const table = Papa.unparse(cells, { quotes: true, newline: '\r\n' });
  return new Blob([BYTE_ORDER_MARK, table, '\r\n'], { type: 'text/csv;charset=utf-8' });
}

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
  return csvOf([fields, ...rows.map((row) => fields.map((column) => row[column]))]);
}
