import { COLUMNS, FACE_FIELDS, KEY_COLUMN, restore } from '../../../deck/columns.js';
import type { Column, Side } from '../../../deck/columns.js';
import type { Choices, Columns, Reading } from '../../source.js';
import type { DeckBuilder } from './builder.js';
import { columnsOf, type Row } from './table.js';

export const isExportedHeader = ({ cells }: Row): boolean =>
  cells.some((cell) => cell.trim() === KEY_COLUMN);

function columnsNamed(names: readonly string[]): Columns {
  const [match, note] = [names.indexOf('match.text'), names.indexOf('note')];
  return {
    face: names.indexOf(KEY_COLUMN),
    ...(match >= 0 && { match }),
    ...(note >= 0 && { note }),
  };
}

/** Reads a table that Flipdeck wrote. Nothing is guessed or tidied, so the deck comes back as it was. */
export function readExported(
  header: Row,
  rows: Row[],
  builder: DeckBuilder,
  choices: Choices,
): Reading {
  const names = header.cells.map((cell) => cell.trim());
  const { columns = columnsNamed(names) } = choices;
  const places = new Map<string, number | undefined>([
    ...COLUMNS.map((column) => [column, names.indexOf(column)] as const),
    [KEY_COLUMN, columns.face],
    ['match.text', columns.match],
    ['note', columns.note],
  ]);

  const valueAt = (row: Row, column: Column) =>
    restore(row.cells[places.get(column) ?? -1]?.trim() ?? '') || undefined;

  function addressAt(row: Row, column: Column) {
    const name = valueAt(row, column);
    return name && builder.fetch(row, name)?.address;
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
    });
  }

  const used = new Set(places.values());
  for (const [index, cells] of columnsOf(rows).entries()) {
    const value = cells.find((cell) => cell.trim());
    if (value && !used.has(index)) builder.skipColumn(names[index] ?? value, value);
  }

  // Sorting in a spreadsheet moves the deck's own fields off the first row.
  const [titled, backed] = (['title', 'back'] as const).map((column) =>
    rows.find((row) => valueAt(row, column)),
  );
  return {
    ...builder.finish(titled && valueAt(titled, 'title'), backed && addressAt(backed, 'back')),
    choices: { header: true, columns },
    columnNames: names,
  };
}
