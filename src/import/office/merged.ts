import type { Row } from '../table/table.js';

/** A cell that reaches down over the rows below it. */
export interface Merge {
  readonly column: number;
  /** The numbers of its first and last row. */
  readonly top: number;
  readonly bottom: number;
}

/**
 * Repeats a merged cell in each row that would lack a side without it. In a fuller row it names a
 * group, and stays empty so that its column is not taken for a side.
 */
export function withMerged(rows: readonly Row[], merges: readonly Merge[]): readonly Row[] {
  if (merges.length === 0) return rows;
  const starting = new Map<number, Merge[]>();
  for (const merge of merges) {
    const others = starting.get(merge.top);
    if (others) others.push(merge);
    else starting.set(merge.top, [merge]);
  }

  const above = new Map<number, { row: Row; bottom: number }>();
  return rows.map((row) => {
    for (const { column, bottom } of starting.get(row.number) ?? []) {
      if (row.cells[column]) above.set(column, { row, bottom });
    }
    if (row.cells.filter(Boolean).length !== 1) return row;
    const cells = [...row.cells];
    for (const [column, merged] of above) {
      if (row.number <= merged.bottom) cells[column] ||= merged.row.cells[column] ?? '';
    }
    return { ...row, cells: Array.from(cells, (cell?: Row['cells'][number]) => cell ?? '') };
  });
}
