import { columnsOf, filledCells, isEmpty, textOf, type Row } from './table.js';

/** Where each run of columns begins and ends. Empty columns lie between the runs. */
function runsOf(rows: readonly Row[]) {
  const isUsed = columnsOf(rows).map((cells) => !cells.every((cell) => isEmpty(cell)));
  return isUsed.flatMap((is, start) =>
    is && !isUsed[start - 1] ? { start, end: [...isUsed, false].indexOf(false, start) } : [],
  );
}

/**
 * Puts lists that stand side by side under each other. It takes both an empty column and the same
 * header to tell them from one wide list, such as `Word,Example,Word,Example` or one with a blank field.
 */
export function stackLists(rows: readonly Row[], header: Row): readonly Row[] | undefined {
  const at = rows.indexOf(header);
  const body = rows.slice(at);
  const lists = runsOf(body).map(({ start, end }) =>
    body.map((row) => ({ ...row, cells: row.cells.slice(start, end) })),
  );
  const headers = lists.map(([top]) => top?.cells.map((cell) => textOf(cell).toLowerCase()).join());
  if (lists.length < 2 || new Set(headers).size > 1) return undefined;
  const stacked = lists.flatMap((list, place) => list.slice(place ? 1 : 0));
  // A title over each list would otherwise be as wide as the header, and pass for a pair.
  const titles = rows.slice(0, at).map((row) => ({ ...row, isHeading: true }));
  return [...titles, ...stacked.filter((row) => filledCells(row).length > 0)];
}
