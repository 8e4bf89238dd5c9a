import { textOf, type Row, type Table } from '../table/table.js';
import type { DocumentTable, Paragraph } from './body.js';

/** Tables of one width, which are most likely the sections of one list. */
export interface Group {
  readonly whole: Table;
  /** Each by itself, if there are several. */
  readonly members: readonly Table[];
}

const MAX_TITLE_LENGTH = 80;
const MAX_NAME_LENGTH = 40;

export const shortened = (text: string): string =>
  text.length > MAX_NAME_LENGTH ? `${text.slice(0, MAX_NAME_LENGTH).trim()}…` : text.trim();

const lineOf = (row?: Row) => row?.cells.map(textOf).filter(Boolean).join(', ') ?? '';

/** Of the paragraphs above a table: the first heading, or else a short line that stands alone. */
function titleIn(paragraphs: readonly Paragraph[]) {
  const filled = paragraphs.filter(({ text }) => text.trim());
  const title = filled.find(({ isHeading }) => isHeading) ?? (filled[1] ? undefined : filled[0]);
  return title && title.text.length <= MAX_TITLE_LENGTH ? title.text.trim() : undefined;
}

/** The group with the most rows comes first. */
export function groupTables(
  tables: readonly DocumentTable[],
  paragraphs: readonly Paragraph[],
): Group[] {
  const ownTitle = titleIn(paragraphs.slice(0, tables[0]?.after));
  const byWidth = new Map<number, Table[]>();
  for (const [index, { rows, hasHeader, after }] of tables.entries()) {
    const above = paragraphs.slice(tables[index - 1]?.after ?? 0, after);
    const title = titleIn(above.toReversed());
    const name = `${index + 1}: ${shortened(title ?? lineOf(rows[0]))}`;
    const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
    if (!byWidth.has(width)) byWidth.set(width, []);
    byWidth.get(width)?.push({ name, title: title ?? ownTitle, rows, hasHeader });
  }
  return [...byWidth.values()]
    .map((members) => ({
      whole: { ...join(members), ...(ownTitle && { title: ownTitle }) },
      members: members.length > 1 ? members : [],
    }))
    .sort((a, b) => b.whole.rows.length - a.whole.rows.length);
}

/** A first row that each table repeats is kept once. */
function join(tables: readonly Table[]): Table {
  const header = lineOf(tables[0]?.rows[0]);
  const rows: Row[] = [];
  for (const [index, table] of tables.entries()) {
    const before = rows.at(-1)?.number ?? 0;
    const isRepeated = index > 0 && lineOf(table.rows[0]) === header;
    for (const row of table.rows.slice(isRepeated ? 1 : 0)) {
      rows.push({ ...row, number: before + row.number });
    }
  }
  return {
    name: shortened(tables.map(({ name }) => name).join(' + ')),
    rows,
    hasHeader: tables[0]?.hasHeader,
  };
}
