import { MAX_CARDS, MAX_CHARACTERS, type Card } from '../../../deck/deck.js';
import { mediaOf } from '../../../deck/media.js';
import { parseDeck } from '../../../deck/parse.js';
import { attempt, Problem, type Cause } from '../../../deck/problem.js';
import type { Medium } from '../../../media/bundle.js';
import type { Reading, Skipped } from '../../source.js';
import type { About } from '../about.js';
import { filledCells, type Row, type Table } from './table.js';

const MAX_EXCERPT_LENGTH = 200;

export const excerpt = (text: string): string =>
  text.length > MAX_EXCERPT_LENGTH ? `${text.slice(0, MAX_EXCERPT_LENGTH)}…` : text;

function faultOf({ cause: [code] }: Problem) {
  if (code === 'tooLong') return 'rowTooLong';
  return code === 'notCount' ? 'rowCopies' : 'rowLacksSide';
}

/** A deck in the making, with its media and an account of all that is left out of it. */
export class DeckBuilder {
  readonly #cards: Card[] = [];
  readonly #blobs = new Map<string, Blob>();
  readonly #rows: (Skipped & { place: number })[] = [];
  readonly #columns: Skipped[] = [];
  readonly #about: About;
  readonly #between: string;

  constructor({ preamble = [], separator = '' }: Table, about: About) {
    this.#about = about;
    this.#between = separator.trim() ? separator : ' | ';
    for (const row of preamble) this.skip(row, ['rowPreamble', row.number]);
  }

  /** Adds the row's card, or says why it is not one. */
  add(row: Row, card: unknown): void {
    const checked = attempt(() => parseDeck({ cards: [card] }));
    if (checked instanceof Problem) this.skip(row, [faultOf(checked), row.number]);
    else this.#cards.push(...checked.cards);
    if (this.#cards.length > MAX_CARDS) throw new Problem('listTooLong', this.#about.name ?? '');
  }

  skip(row: Row, cause: Cause, text = filledCells(row).join(this.#between)): void {
    this.#rows.push({ place: row.number, text: excerpt(text), cause });
  }

  skipColumn(name: string, firstValue: string): void {
    this.#columns.push({ place: name, text: excerpt(firstValue), cause: ['columnUnused', name] });
  }

  /** A list may name a file with the folders that it once was in. */
  find(name: string): Medium | undefined {
    const fileName = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    return this.#about.findMedium?.(name) ?? this.#about.findMedium?.(fileName);
  }

  /** Finds a picture or sound for the row, or reports it as missing. */
  fetch(row: Row, name: string): Medium | undefined {
    const medium = this.find(name);
    if (medium) this.#blobs.set(medium.address, medium.blob);
    else this.skip(row, ['rowLacksMedium', row.number, excerpt(name)], name);
    return medium;
  }

  finish(title = '', back?: string): Omit<Reading, 'choices'> {
    const fitted = Array.from(title.trim().slice(0, 2 * MAX_CHARACTERS)).slice(0, MAX_CHARACTERS);
    const deck = {
      version: 1 as const,
      ...(fitted.length > 0 && { title: fitted.join('').trim() }),
      ...(back && { back }),
      cards: this.#cards,
    };
    const used = new Set(this.#blobs.size > 0 ? mediaOf(deck) : []);
    return {
      deck,
      media: new Map([...this.#blobs].filter(([address]) => used.has(address))),
      skipped: [...this.#rows.toSorted((a, b) => a.place - b.place), ...this.#columns],
    };
  }
}
