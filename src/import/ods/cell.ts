import { MAX_CHARACTERS } from '../../deck/deck.js';
import { CellContent } from '../office/cell.js';
import { inPosition } from '../office/raised.js';
import type { Attributes } from '../office/xml.js';
import type { Cell } from '../table/table.js';

/** A program that only stores values writes no paragraph. */
const VALUES = ['string-value', 'date-value', 'time-value', 'boolean-value', 'value'];

/** Reads what a cell shows, from the tags inside it. */
export class CellReader {
  readonly #content = new CellContent();
  readonly #positions: ReadonlyMap<string, string>;
  readonly #value?: string;
  readonly #tags: string[] = [];
  /** For each open span, whether it is above or below the line. */
  readonly #spans: (string | undefined)[] = [];
  #hasParagraph = false;

  constructor(attribute: Attributes, positions: ReadonlyMap<string, string>) {
    this.#value = VALUES.map((name) => attribute(name)).find(Boolean);
    this.#positions = positions;
  }

  /** Comments and drawings have paragraphs too, but not directly in the cell. */
  get #isShown() {
    const tags = this.#tags;
    const isAside = tags.includes('annotation') || tags.includes('frame');
    return (tags[0] === 'p' || tags[0] === 'h') && !isAside && !tags.includes('ruby-text');
  }

  open(tag: string, attribute: Attributes): void {
    this.#tags.push(tag);
    if (tag === 'span') this.#spans.push(this.#positions.get(attribute('style-name') ?? ''));
    const file = tag === 'image' && attribute('href');
    // After the first, a frame's pictures are the same one in other formats.
    if (file && typeof this.#content.cell === 'string') this.#content.show(file);
    if (!this.#isShown) return;
    this.#hasParagraph = true;
    if (this.#tags.length === 1 || tag === 'line-break') this.#content.write('\n');
    if (tag === 'tab') this.#content.write('\t');
    if (tag === 's') this.#content.write(' '.repeat(countOf(attribute('c'), MAX_CHARACTERS)));
  }

  text(text: string): void {
    if (this.#isShown) {
      this.#content.write(inPosition(text.replace(/[\t\n\r]+ */g, ' '), this.#spans.at(-1)));
    } else if (this.#tags.at(-1) === 'title' || this.#tags.at(-1) === 'desc') {
      this.#content.describe(text);
    }
  }

  /** False for the tag that closes the cell itself. */
  close(tag: string): boolean {
    if (tag === 'span') this.#spans.pop();
    return this.#tags.pop() !== undefined;
  }

  get cell(): Cell {
    const { cell } = this.#content;
    return cell === '' && !this.#hasParagraph ? (this.#value ?? '') : cell;
  }
}

/** How many times something is repeated or spanned. */
export const countOf = (written: string | undefined, most = Number.MAX_SAFE_INTEGER): number =>
  Math.min(Math.max(Math.floor(Number(written)) || 1, 1), most);
