import { Problem } from '../../deck/problem.js';
import type { Choices, Columns, Reading } from '../source.js';
import { DeckBuilder, excerpt, fitted } from './builder.js';
import { cardOf, mediaIn } from './cards.js';
import { describeColumns, guessColumns, type Column } from './columns.js';
import { addCounted, pileNamed } from './counted.js';
import { isExportedHeader, readExported } from './exported.js';
import { outline } from './outline.js';
import { stackLists } from './side-by-side.js';
import { filesOf, isEmpty, MAX_COLUMNS, MAX_ROWS, textOf, textsOf } from './table.js';
import type { About, Cell, Row, Table } from './table.js';

/** All that happens to a cell's text is that it loses the blanks around it. */
const trimmed = (cell: Cell): Cell =>
  typeof cell === 'string' ? cell.trim() : { ...cell, text: cell.text.trim() };

/** Puts the cells beyond `MAX_COLUMNS` together, so that one endless row cannot widen all the others. */
function withinWidth(cells: readonly Cell[]) {
  if (cells.length <= MAX_COLUMNS) return cells;
  const rest = cells.slice(MAX_COLUMNS).map((cell) => textOf(cell));
  return [...cells.slice(0, MAX_COLUMNS), rest.join(' ')];
}

/** A decoder leaves U+FFFD for bytes that mean nothing in its encoding. */
const isGarbled = ({ cells }: Row, { face, match = face }: Columns) =>
  [cells[face], cells[match]].some((cell) => textOf(cell).includes('\uFFFD'));

const sampleOf = (cell?: Cell) => textOf(cell) || (filesOf(cell)[0] ?? '');

function readRows(table: Table, about: About, choices: Choices): Reading {
  const { title, header, entries, asides } = outline(table, choices.header);
  const stacked = header && stackLists(table.rows, header);
  if (stacked) return readRows({ ...table, rows: stacked }, about, choices);

  const builder = new DeckBuilder(about);
  for (const [row, aside] of asides) builder.skip(row, [aside, row.number]);

  const names = table.names ?? textsOf(header);
  const plain = entries.filter(({ card }) => !card);
  const all = describeColumns(plain.length > 0 ? plain : entries, names, table.metadata);
  const { columns = table.columns ?? guessColumns(all) } = choices;
  const spare = all.filter(({ index }) => !Object.values(columns).includes(index));
  const cameAlong = (cell: Cell) => mediaIn(cell).files.some((name) => builder.find(name));
  const attached = spare.filter(({ kind, cells }) => kind === 'medium' && cells.some(cameAlong));
  const plan = {
    ...columns,
    languages: all.map(({ lang }) => lang),
    attached: attached.map(({ index }) => index),
  };

  const garbled = new Set(entries.filter((row) => isGarbled(row, columns)));
  for (const row of garbled) builder.skip(row, ['rowGarbled', row.number]);
  const legible = entries.filter((row) => !garbled.has(row));
  const isCounted = columns.copies !== undefined;
  if (isCounted) addCounted(legible, names, plan, builder);
  else for (const row of legible) builder.add(row, cardOf(row, plan, builder));
  const back = isCounted ? (builder.take('cardback') ?? builder.take('back'))?.address : undefined;

  const columnNames = all.map(({ index, cells }) =>
    excerpt(sampleOf(names[index]) || sampleOf(cells[0])),
  );
  const namesPiles = ({ index, cells }: Column) =>
    isCounted && [names[index], ...cells].some((cell) => pileNamed(textOf(cell)));
  const unused = spare
    .filter(({ kind, cells }) => plain.length > 0 && cells.length > 0 && kind !== 'metadata')
    .filter((column) => !attached.includes(column) && !namesPiles(column));
  for (const { index, cells } of unused) {
    builder.skipColumn(columnNames[index] ?? '', sampleOf(cells[0]));
  }

  const fileTitle = about.name?.replace(/\.\w{1,6}$/, '').normalize();
  const decklist = isCounted && columns.match === undefined;
  const reading = builder.finish({ title: fitted(title) ?? fileTitle, back, decklist });
  const hasChoice = all.length > 0 && !table.columns;
  return {
    ...reading,
    skipped: [...(table.skipped ?? []), ...reading.skipped],
    choices: hasChoice ? { columns, ...(!table.names && { header: header !== undefined }) } : {},
    columnNames,
  };
}

/** Makes cards of a table's rows. It decides on the header and the columns, and rewrites no cell. */
export function readTable(table: Table, about: About, choices: Choices): Reading {
  if (table.rows.length > MAX_ROWS) throw new Problem('listTooLong', about.name ?? '');
  const rows = table.rows
    .map((row) => ({ ...row, cells: withinWidth(row.cells).map(trimmed) }))
    .filter(({ cells, card }) => card ?? !cells.every((cell) => isEmpty(cell)));
  const [first] = rows;
  return first && isExportedHeader(first) && choices.header !== false
    ? readExported(first, rows.slice(1), new DeckBuilder(about), choices)
    : readRows({ ...table, rows }, about, choices);
}
