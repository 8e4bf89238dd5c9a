import { CellContent } from '../office/cell.js';
import { withMerged, type Merge } from '../office/merged.js';
import type { Attributes } from '../office/xml.js';
import { MAX_COLUMNS, type Cell, type Row } from '../table/table.js';
import { isOn } from './runs.js';

const columnsIn = (attribute: Attributes) => Math.min(Number(attribute('val')) || 0, MAX_COLUMNS);

/** Gathers one of a document's tables. */
export class TableReader {
  content = new CellContent();
  /** Set if its first row is marked to repeat on each page. */
  hasHeader?: true;

  readonly #rows: Row[] = [];
  /** For each column, the cell that reaches down in it. */
  readonly #merging = new Map<number, { column: number; top: number; bottom: number }>();
  readonly #merges: Merge[] = [];
  #number = 0;
  #cells: Cell[] = [];
  #span = 1;
  #isCovered = false;
  #isMarked = false;

  open(tag: string, attribute: Attributes): void {
    if (tag === 'tr') {
      this.#number++;
      this.#cells = [];
    }
    if (tag === 'tblHeader') this.#isMarked = isOn(attribute);
    if (tag === 'gridBefore') this.#skip(columnsIn(attribute));
    if (tag === 'gridSpan') this.#span = columnsIn(attribute);
    if (tag === 'vMerge') this.#merge(attribute('val') === 'restart');
  }

  close(tag: string): void {
    if (tag === 'tc') {
      this.#cells.push(this.#isCovered ? '' : this.content.cell);
      this.#skip(this.#span - 1);
      [this.content, this.#span, this.#isCovered] = [new CellContent(), 1, false];
    }
    if (tag === 'tr' && this.#cells.some(Boolean)) {
      // A single cell up there is a title.
      const hasNames = this.#cells.filter(Boolean).length > 1;
      if (this.#isMarked && this.#number === 1 && hasNames) this.hasHeader = true;
      this.#rows.push({ number: this.#number, cells: this.#cells.slice(0, MAX_COLUMNS) });
    }
  }

  #skip(columns: number) {
    for (let count = 0; count < columns; count++) this.#cells.push('');
  }

  #merge(isFirst: boolean) {
    const column = this.#cells.length;
    const above = this.#merging.get(column);
    if (!isFirst && above) {
      above.bottom = this.#number;
      this.#isCovered = true;
    } else {
      const merge = { column, top: this.#number, bottom: this.#number };
      this.#merging.set(column, merge);
      this.#merges.push(merge);
    }
  }

  get rows(): readonly Row[] {
    return withMerged(this.#rows, this.#merges);
  }
}
