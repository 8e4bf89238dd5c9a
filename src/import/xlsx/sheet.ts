import { dateToSerial } from 'numfmt';
import { withMerged, type Merge } from '../office/merged.js';
import type { Visit } from '../office/xml.js';
import { MAX_COLUMNS, MAX_ROWS, type Row } from '../table/table.js';
import { show } from './number-formats.js';
import { Runs } from './strings.js';

/** What a workbook's sheets share. */
export interface Shared {
  readonly strings: readonly string[];
  readonly formats: readonly string[];
  readonly from1904: boolean;
}

interface Cell {
  readonly column: number;
  readonly type?: string;
  readonly style?: number;
}

/** From 0, for a reference such as `AB12`. */
function columnOf(reference = '') {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  if (!letters) return undefined;
  return Array.from(letters).reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0) - 1;
}

/** For a range such as `A2:A4`. */
function mergeOf(range = ''): Merge {
  const [top = 0, bottom = top] = range.match(/\d+/g)?.map(Number) ?? [];
  return { column: columnOf(range) ?? 0, top, bottom };
}

function textOf(value: string, { type = 'n', style = 0 }: Cell, shared: Shared) {
  if (!value) return '';
  if (type === 's') return shared.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  const pattern = shared.formats[style];
  if (type === 'd') {
    const serial = dateToSerial(value.split(/\D/, 6).map(Number));
    return serial && pattern && pattern !== 'General' ? show(serial, pattern) : value;
  }
  const isNumber = type === 'n' && Number.isFinite(Number(value));
  return isNumber ? show(Number(value), pattern, shared.from1904) : value;
}

/** The rows that show something. Stops once there are too many for a deck. */
export async function readSheet(
  visit: Visit,
  path: string,
  shared: Shared,
): Promise<readonly Row[]> {
  const rows: Row[] = [];
  const merges: Merge[] = [];
  const runs = new Runs();
  let number = 0;
  let cells: string[] = [];
  let cell: Cell = { column: -1 };

  function place(text: string) {
    if (!text) return;
    while (cells.length < Math.min(cell.column, MAX_COLUMNS)) cells.push('');
    cells.push(text);
  }

  await visit(path, {
    open(tag, attribute) {
      runs.open(tag, attribute);
      if (tag === 'row') {
        number = Number(attribute('r')) || number + 1;
        cells = [];
        cell = { column: -1 };
      } else if (tag === 'c') {
        const column = columnOf(attribute('r')) ?? cell.column + 1;
        cell = { column, type: attribute('t'), style: Number(attribute('s') ?? 0) };
      } else if (tag === 'mergeCell') merges.push(mergeOf(attribute('ref')));
    },
    text: (text) => runs.add(text),
    close(tag) {
      runs.close(tag);
      if (tag === 'c') place(textOf(runs.take(), cell, shared));
      if (tag === 'row' && cells.length > 0) rows.push({ number, cells });
    },
    isDone: () => rows.length > MAX_ROWS,
  });
  return withMerged(rows, merges);
}
