import type { Attributes, Visitor } from '../office/xml.js';
import type { Row } from '../table/table.js';
import { Runs } from './runs.js';
import { TableReader } from './table.js';

export interface Paragraph {
  readonly text: string;
  readonly isHeading: boolean;
}

export interface DocumentTable {
  readonly rows: readonly Row[];
  readonly hasHeader?: boolean;
  /** How many paragraphs come before it. */
  readonly after: number;
}

/** What the other parts of the file say about the names that the body uses. */
export interface References {
  readonly headingStyles: ReadonlySet<string>;
  readonly paths: ReadonlyMap<string | undefined, string>;
}

/** Deleted or moved text, a pronunciation, earlier formatting, and a second copy of a drawing. */
const NOT_SHOWN = /^(del|moveFrom|rt|\w+PrChange|Fallback)$/;

/** Gathers a document's tables, and its paragraphs outside them. */
export class Body implements Visitor {
  readonly paragraphs: Paragraph[] = [];
  readonly tables: DocumentTable[] = [];

  readonly #references: References;
  readonly #tags: string[] = [];
  /** A cell may hold a table, and a paragraph a text box. */
  readonly #openTables: { reader: TableReader; texts: Paragraph[] }[] = [];
  readonly #openParagraphs: { runs: Runs; isHeading: boolean }[] = [];
  /** The depth of the tag whose insides are passed over. */
  #unseenFrom = Infinity;

  constructor(references: References) {
    this.#references = references;
  }

  open(tag: string, attribute: Attributes): void {
    const depth = this.#tags.push(tag);
    if (depth > this.#unseenFrom) return;
    if (NOT_SHOWN.test(tag)) {
      // A deleted row is marked in its properties, and its text may be left as it was.
      this.#unseenFrom = this.#tags.at(-2) === 'trPr' && tag === 'del' ? depth - 2 : depth;
      return;
    }
    if (tag === 'tbl') this.#openTables.push({ reader: new TableReader(), texts: [] });
    if (tag === 'p') this.#openParagraphs.push({ runs: new Runs(), isHeading: false });

    const { headingStyles, paths } = this.#references;
    const paragraph = this.#openParagraphs.at(-1);
    paragraph?.runs.open(this.#tags, attribute);
    if (paragraph && tag === 'pStyle') {
      paragraph.isHeading = headingStyles.has(attribute('val') ?? '');
    }

    const table = this.#openTables.at(-1)?.reader;
    table?.open(tag, attribute);
    if (tag === 'docPr') table?.content.describe(attribute('descr'));
    if (tag === 'blip' || tag === 'imagedata') {
      const path = paths.get(attribute('embed') ?? attribute('link') ?? attribute('id'));
      if (path) table?.content.show(path);
    }
  }

  text(text: string): void {
    if (this.#tags.length < this.#unseenFrom) {
      this.#openParagraphs.at(-1)?.runs.add(this.#tags, text);
    }
  }

  close(tag: string): void {
    if (this.#tags.length < this.#unseenFrom) {
      this.#openParagraphs.at(-1)?.runs.close(this.#tags);
      this.#openTables.at(-1)?.reader.close(tag);
      if (tag === 'p') this.#closeParagraph();
      if (tag === 'tbl') this.#closeTable();
    }
    if (this.#tags.length === this.#unseenFrom) this.#unseenFrom = Infinity;
    this.#tags.pop();
  }

  #closeParagraph() {
    const { runs, isHeading = false } = this.#openParagraphs.pop() ?? {};
    const text = runs?.text ?? '';
    const table = this.#openTables.at(-1);
    if (text.trim()) table?.reader.content.write(`${text}\n`);
    (table?.texts ?? this.paragraphs).push({ text, isHeading });
  }

  #closeTable() {
    const { reader, texts = [] } = this.#openTables.pop() ?? {};
    const rows = reader?.rows ?? [];
    const isFrame = rows.length === 1 && rows[0]?.cells.length === 1;
    if (isFrame) for (const text of texts) this.paragraphs.push(text);
    else if (rows.length > 0)
      this.tables.push({ rows, hasHeader: reader?.hasHeader, after: this.paragraphs.length });
  }
}
