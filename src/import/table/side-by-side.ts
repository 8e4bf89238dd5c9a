import { columnsOf, filledCells, isEmpty, textsOf, type Row } from './table.js';

/** The rows once for each run of columns. Empty columns lie between the runs. */
function splitAtGaps(rows: readonly Row[]) {
  const lists: Row[][] = [];
  let start = 0;
  for (const [end, cells] of [...columnsOf(rows), []].entries()) {
    if (!cells.every((cell) => isEmpty(cell))) continue;
    if (end > start)
      lists.push(rows.map((row) => ({ ...row, cells: row.cells.slice(start, end) })));
    start = end + 1;
  }
  return lists;
}

/**
 * Puts lists that stand side by side under each other. It takes both an empty column and the same
 * header to tell them from one wide list, such as `Word,Example,Word,Example` or one with a blank field.
 */
export function stackLists(rows: readonly Row[], header: Row): readonly Row[] | undefined {
  const at = rows.indexOf(header);
  const lists = splitAtGaps(rows.slice(at));
  const headers = lists.map(([top]) => textsOf(top).join().toLowerCase());
  if (lists.length < 2 || new Set(headers).size > 1) return undefined;
  const stacked = lists.flatMap((list, place) => list.slice(place ? 1 : 0));
  // A title over each list would otherwise be as wide as the header, and pass for a pair.
  const titles = rows.slice(0, at).map((row) => ({ ...row, isHeading: true }));
  return [...titles, ...stacked.filter((row) => filledCells(row).length > 0)];
}
