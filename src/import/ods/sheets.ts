import { Problem } from '../../deck/problem.js';
import { withMerged, type Merge } from '../office/merged.js';
import type { Attributes, Visitor } from '../office/xml.js';
import { MAX_COLUMNS, MAX_ROWS, type Cell, type Row, type Table } from '../table/table.js';
import { CellReader, countOf } from './cell.js';

/** One short tag can repeat a row a million times, on each of any number of sheets. */
const MAX_ROWS_IN_ALL = 20 * MAX_ROWS;

const newSheet = (name = '', isHidden = false) => ({
  name,
  isHidden,
  rows: [] as Row[],
  merges: [] as Merge[],
});

/** Gathers the sheets of `content.xml`. Empty rows and cells are only counted. */
export class Sheets implements Visitor {
  readonly tables: Table[] = [];

  readonly #fileName: string;
  readonly #hiddenStyles = new Set<string>();
  /** The styles of text that is above or below the line. */
  readonly #positions = new Map<string, string>();
  #lastTag = '';
  #style = '';
  #sheet = newSheet();
  #row = { number: 1, repeats: 1, column: 0, cells: [] as Cell[] };
  #cell?: { reader: CellReader; repeats: number; isCovered: boolean };
  #rowsInAll = 0;

  constructor(fileName: string) {
    this.#fileName = fileName;
  }

  open(tag: string, attribute: Attributes): void {
    if (this.#cell) {
      this.#cell.reader.open(tag, attribute);
      return;
    }
    // Only the body's own tag tells the kind of file. The format of a date has a `text` too.
    if (this.#lastTag === 'body' && tag !== 'spreadsheet')
      throw new Problem('isDocument', this.#fileName);
    this.#lastTag = tag;
    switch (tag) {
      case 'style':
        this.#style = attribute('name') ?? '';
        break;
      case 'table-properties':
        if (attribute('display') === 'false') this.#hiddenStyles.add(this.#style);
        break;
      case 'text-properties':
        this.#notePosition(attribute('text-position') ?? '');
        break;
      case 'table':
        this.#sheet = newSheet(
          attribute('name'),
          this.#hiddenStyles.has(attribute('style-name') ?? ''),
        );
        this.#row.number = 1;
        break;
      case 'table-row':
        this.#row.repeats = countOf(attribute('number-rows-repeated'));
        break;
      case 'table-cell':
      case 'covered-table-cell':
        this.#openCell(attribute, tag !== 'table-cell');
    }
  }

  text(text: string): void {
    this.#cell?.reader.text(text);
  }

  close(tag: string): void {
    if (this.#cell) {
      const { reader, repeats, isCovered } = this.#cell;
      if (!reader.close(tag)) this.#closeCell(isCovered ? '' : reader.cell, repeats);
    } else if (tag === 'table-row') this.#closeRow();
    else if (tag === 'table') {
      const { name, isHidden, rows, merges } = this.#sheet;
      this.tables.push({ name, isHidden, rows: withMerged(rows, merges) });
    }
  }

  #notePosition(position: string) {
    if (/^(super|[1-9])/.test(position)) this.#positions.set(this.#style, 'superscript');
    if (/^(sub|-)/.test(position)) this.#positions.set(this.#style, 'subscript');
  }

  #openCell(attribute: Attributes, isCovered: boolean) {
    const { number, column } = this.#row;
    const bottom = number + countOf(attribute('number-rows-spanned')) - 1;
    if (bottom > number) this.#sheet.merges.push({ column, top: number, bottom });
    this.#cell = {
      reader: new CellReader(attribute, this.#positions),
      repeats: countOf(attribute('number-columns-repeated')),
      isCovered,
    };
  }

  #closeCell(cell: Cell, repeats: number) {
    const { cells, column } = this.#row;
    this.#cell = undefined;
    this.#row.column += repeats;
    if (!cell) return;
    while (cells.length < Math.min(column + repeats, MAX_COLUMNS)) {
      cells.push(cells.length < column ? '' : cell);
    }
  }

  #closeRow() {
    const { number, repeats, cells } = this.#row;
    const { rows } = this.#sheet;
    this.#row = { number: number + repeats, repeats: 1, column: 0, cells: [] };
    if (cells.length === 0) return;
    for (let copy = 0; copy < repeats && rows.length <= MAX_ROWS; copy++) {
      rows.push({ number: number + copy, cells });
      if (++this.#rowsInAll > MAX_ROWS_IN_ALL) throw new Problem('listTooLong', this.#fileName);
    }
  }
}
