import { COLUMNS, FACE_FIELDS, KEY_COLUMN, restore } from '../../deck/columns.js';
import type { Column, Side } from '../../deck/columns.js';
import { isColour, SIDE_PILES } from '../../deck/values.js';
import type { Choices, Columns, Reading } from '../source.js';
import { fitted, type DeckBuilder } from './builder.js';
import { columnsOf, textOf, textsOf, type Row } from './table.js';

export const isExportedHeader = ({ cells }: Row): boolean =>
  cells.some((cell) => cell === KEY_COLUMN);

function columnsNamed(names: readonly string[]): Columns {
  const [match, note] = [names.indexOf('match.text'), names.indexOf('note')];
  return {
    face: names.indexOf(KEY_COLUMN),
    ...(match >= 0 && { match }),
    ...(note >= 0 && { note }),
  };
}

/** Reads a table that Flipdeck wrote. Its columns are known, so the deck comes back as it was. */
export function readExported(
  header: Row,
  rows: Row[],
  builder: DeckBuilder,
  choices: Choices,
): Reading {
  const names = textsOf(header);
  const { columns = columnsNamed(names) } = choices;
  const places = new Map<string, number | undefined>([
    ...COLUMNS.map((column) => [column, names.indexOf(column)] as const),
    [KEY_COLUMN, columns.face],
    ['match.text', columns.match],
    ['note', columns.note],
  ]);

  const valueAt = (row: Row, column: Column) =>
    restore(textOf(row.cells[places.get(column) ?? -1])) || undefined;

  function addressAt(row: Row, column: Column) {
    const name = valueAt(row, column);
    return name && builder.fetch(row, name)?.address;
  }

  /** A value that is none of those allowed is reported, and its card is kept. */
  function checkedAt(row: Row, column: Column, isAllowed: (value: string) => boolean) {
    const value = valueAt(row, column);
    if (!value || isAllowed(value)) return value;
    builder.skip(row, ['rowValue', row.number, column], value);
    return undefined;
  }

  function sideOf(row: Row, side: Side) {
    if (!FACE_FIELDS.some((field) => valueAt(row, `${side}.${field}`))) return undefined;
    return Object.fromEntries(
      FACE_FIELDS.map((field) => {
        const read = field === 'image' || field === 'audio' ? addressAt : valueAt;
        return [field, read(row, `${side}.${field}`)];
      }),
    );
  }

  builder.skip(header, ['rowHeader', header.number]);
  for (const row of rows) {
    builder.add(row, {
      id: valueAt(row, 'id'),
      face: sideOf(row, 'face'),
      match: sideOf(row, 'match'),
      note: valueAt(row, 'note'),
      copies: valueAt(row, 'copies'),
      pile: checkedAt(row, 'pile', (value) => SIDE_PILES.some((pile) => pile === value)),
    });
  }

  const used = new Set(places.values());
  for (const [index, cells] of columnsOf(rows).entries()) {
    const value = textOf(cells.find(Boolean));
    if (value && !used.has(index)) builder.skipColumn(names[index] ?? value, value);
  }

  // Sorting in a spreadsheet moves the deck's own fields off the first row.
  function deckField(column: Column, read = valueAt) {
    const row = rows.find((one) => valueAt(one, column));
    return row && read(row, column);
  }
  const theme = Object.entries({
    accent: deckField('theme.accent', (row, column) => checkedAt(row, column, isColour)),
    logo: deckField('theme.logo', addressAt),
    message: fitted(deckField('theme.message')),
  }).filter(([, value]) => value);
  return {
    ...builder.finish({
      title: deckField('title'),
      back: deckField('back', addressAt),
      decklist: deckField('decklist')?.toLowerCase() === 'true',
      theme: theme.length > 0 ? Object.fromEntries(theme) : undefined,
    }),
    choices: { header: true, columns },
    columnNames: names,
  };
}
