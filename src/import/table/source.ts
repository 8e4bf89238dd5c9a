import { Problem } from '../../deck/problem.js';
import { readTable } from './read.js';
import type { Skipped, Source, TableKind } from '../source.js';
import type { About, Table } from './table.js';

/** Opens the tables of one file. The first that has rows is read, and the others are offered. */
export function openTables(
  tables: readonly Table[],
  about: About,
  tableKind: TableKind = 'sheet',
): Source {
  const filled = tables.filter(({ rows }) => rows.length > 0);
  const first = filled.find(({ isHidden }) => !isHidden) ?? filled[0];
  if (!first) throw new Problem('listEmpty', about.name ?? '');

  return {
    read(choices = {}) {
      const table = tables[choices.sheet ?? -1] ?? first;
      const reading = readTable(table, about, choices);
      const unused = filled
        .filter((other) => other !== table)
        .map(({ name = '' }): Skipped => ({ place: name, cause: ['sheetUnused', name] }));
      return {
        ...reading,
        skipped: [...reading.skipped, ...unused],
        choices: { ...reading.choices, sheet: tables.indexOf(table) },
        sheetNames: tables.map(({ name = '' }) => name),
        tableKind,
      };
    },
  };
}
