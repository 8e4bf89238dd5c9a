import { Problem } from '../../../deck/problem.js';
import type { Choices, Columns, Reading } from '../../source.js';
import type { About } from '../about.js';
import { shareOf } from '../evidence.js';
import { cardOf, onlyFiles } from './cards.js';
import { guessColumns, type Column } from './columns.js';
import { contentOf } from './content.js';
import { DeckBuilder, excerpt } from './builder.js';
import { isExportedHeader, readExported } from './exported.js';
import { labelOf } from './header.js';
import { outline } from './outline.js';
import { columnsOf, MAX_ROWS, withinWidth, type Row, type Table } from './table.js';
import { tidy } from './tidy.js';

const SAMPLE_VALUES = 20;

/** A decoder leaves U+FFFD for bytes that mean nothing in its encoding. */
const isGarbled = ({ cells }: Row, { face, match = face }: Columns) =>
  [cells[face], cells[match]].some((cell) => cell?.includes('\uFFFD'));

function describeColumns(
  entries: readonly Row[],
  names: readonly string[],
  table: Table,
): Column[] {
  return columnsOf(entries).map((cells, index) => {
    const values = cells.filter(Boolean);
    const { role, lang } = labelOf(names[index]);
    if (table.metadata?.includes(index)) return { index, values, role: 'record' };
    const files = shareOf(values.slice(0, SAMPLE_VALUES), (cell) => onlyFiles(cell, table.html)[0]);
    return { index, values, lang, role: role ?? (files > 0.5 ? 'medium' : undefined) };
  });
}

function readList(
  table: Table,
  builder: DeckBuilder,
  choices: Choices,
  fileTitle?: string,
): Reading {
  const { html } = table;
  const rows = table.rows
    .map(({ number, cells }) => ({ number, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  const { title, header, entries, asides } = outline(
    rows,
    choices.header ?? (table.names && false),
  );
  for (const [row, aside] of asides) builder.skip(row, [aside, row.number]);

  const names = header?.cells ?? table.names?.map(tidy) ?? [];
  const all = describeColumns(entries, names, table);
  const { columns = guessColumns(all) } = choices;
  const spare = all.filter(({ index }) => !Object.values(columns).includes(index));
  const cameAlong = (cell: string) => onlyFiles(cell, html).some((name) => builder.find(name));
  const attached = spare
    .filter(({ role, values }) => role === 'medium' && values.some(cameAlong))
    .map(({ index }) => index);
  const layout = { ...columns, all, attached, html };
  for (const row of entries) {
    if (isGarbled(row, columns)) builder.skip(row, ['rowGarbled', row.number]);
    else builder.add(row, cardOf(row, layout, builder));
  }

  const columnNames = all.map(({ index, values: [value = ''] }) =>
    excerpt([names[index], contentOf(value, html).text, value].find(Boolean) ?? ''),
  );
  for (const { index, values } of spare) {
    if (values[0] && !attached.includes(index))
      builder.skipColumn(columnNames[index] ?? '', values[0]);
  }
  return {
    ...builder.finish(table.title ?? title ?? fileTitle),
    choices: { header: header !== undefined, columns },
    columnNames,
  };
}

/** Makes cards of a table's rows, wherever they came from. */
export function readTable(table: Table, about: About, choices: Choices): Reading {
  const { name = '' } = about;
  if (table.rows.length > MAX_ROWS) throw new Problem('listTooLong', name);
  const builder = new DeckBuilder(table, about);
  const rows = table.rows.map(withinWidth).filter(({ cells }) => cells.some((cell) => cell.trim()));
  const [first] = rows;
  return first && isExportedHeader(first) && choices.header !== false
    ? readExported(first, rows.slice(1), builder, choices)
    : readList({ ...table, rows }, builder, choices, tidy(name.replace(/\.\w{1,5}$/, '')));
}
