import { MAX_CARDS, MAX_CHARACTERS, type Card, type Deck } from '../../deck/deck.js';
import { emojiAt } from '../../deck/emoji-address.js';
import { mediaOf } from '../../deck/media.js';
import { parseDeck } from '../../deck/parse.js';
import { attempt, Problem, type Cause } from '../../deck/problem.js';
import type { Reading, Skipped } from '../source.js';
import { textOf, type About, type Row } from './table.js';

const MAX_EXCERPT_LENGTH = 200;

export const excerpt = (text: string): string =>
  text.length > MAX_EXCERPT_LENGTH ? `${text.slice(0, MAX_EXCERPT_LENGTH)}…` : text;

export const fitted = (text = ''): string | undefined =>
  Array.from(text.slice(0, 2 * MAX_CHARACTERS))
    .slice(0, MAX_CHARACTERS)
    .join('')
    .trim() || undefined;

function faultOf({ cause: [code] }: Problem) {
  if (code === 'tooLong') return 'rowTooLong';
  return code === 'notCount' ? 'rowCopies' : 'rowLacksSide';
}

const wordingOf = ({ cells }: Row) =>
  cells
    .map((cell) => textOf(cell))
    .filter(Boolean)
    .join(' | ');

interface Found {
  readonly kind: 'image' | 'audio';
  readonly address: string;
  /** A picture of the built-in library has none. */
  readonly blob?: Blob;
}

/** A deck in the making, with its media and an account of all that is left out of it. */
export class DeckBuilder {
  readonly #cards: Card[] = [];
  readonly #blobs = new Map<string, Blob>();
  readonly #rows: (Skipped & { place: number })[] = [];
  readonly #columns: Skipped[] = [];
  readonly #about: About;

  constructor(about: About) {
    this.#about = about;
  }

  /** Adds the row's card, or says why it is not one. */
  add(row: Row, card: unknown): void {
    const checked = attempt(() => parseDeck({ cards: [card] }));
    if (checked instanceof Problem) this.skip(row, [faultOf(checked), row.number]);
    else this.#cards.push(...checked.cards);
    if (this.#cards.length > MAX_CARDS) throw new Problem('listTooLong', this.#about.name ?? '');
  }

  skip(row: Row, cause: Cause, text = wordingOf(row)): void {
    this.#rows.push({ place: row.number, text: excerpt(text), cause });
  }

  skipColumn(name: string, firstValue: string): void {
    this.#columns.push({ place: name, text: excerpt(firstValue), cause: ['columnUnused', name] });
  }

  /** A list may name a file with the folders that it once was in. */
  find(name: string): Found | undefined {
    if (emojiAt(name)) return { kind: 'image', address: name };
    const fileName = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    const medium = this.#about.findMedium?.(name) ?? this.#about.findMedium?.(fileName);
    return medium && { ...medium, kind: medium.blob.type.startsWith('audio/') ? 'audio' : 'image' };
  }

  /** Finds a picture or sound, and keeps it for the deck. */
  take(name: string): Found | undefined {
    const found = this.find(name);
    if (found?.blob) this.#blobs.set(found.address, found.blob);
    return found;
  }

  /** Takes a picture or sound for the row, or reports it as missing. */
  fetch(row: Row, name: string): Found | undefined {
    const found = this.take(name);
    if (!found) this.skip(row, ['rowLacksMedium', row.number, excerpt(name)], name);
    return found;
  }

  finish({
    title,
    back,
    theme,
    decklist,
  }: Omit<Deck, 'version' | 'cards'>): Omit<Reading, 'choices'> {
    const deck = {
      version: 1 as const,
      ...(fitted(title) && { title: fitted(title) }),
      ...(back && { back }),
      ...(theme && { theme }),
      ...(decklist && { decklist }),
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
