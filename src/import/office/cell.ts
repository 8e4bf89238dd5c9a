import { MAX_CHARACTERS } from '../../deck/deck.js';
import type { Cell } from '../table/table.js';

/** Far enough past the limit for the row to be reported as too long. */
const MOST_KEPT = 4 * MAX_CHARACTERS;

/** Gathers the paragraphs and pictures of a table's cell. */
export class CellContent {
  #text = '';
  readonly #files: string[] = [];
  #alt?: string;

  write(text: string): void {
    if (this.#text.length < MOST_KEPT) this.#text += text;
  }

  show(file: string): void {
    this.#files.push(file);
  }

  describe(alt?: string): void {
    this.#alt ??= alt;
  }

  get cell(): Cell {
    const text = this.#text.trim();
    return this.#files.length > 0 ? { text, files: this.#files, alt: this.#alt } : text;
  }
}
