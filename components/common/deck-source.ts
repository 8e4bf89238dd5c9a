import type { ReactiveController, ReactiveElement } from 'lit';
import type { Deck } from '../../src/deck/deck.js';
import { attempt, type Problem } from '../../src/deck/problem.js';

type Host = ReactiveElement & { src?: string | URL };

/** How one game reads its decks. Reading fails with a `Problem`. */
export interface DeckReader {
  /** Reads the `deck` property if it is `given`. Otherwise it may read the element's children, or give a built-in deck. */
  inPage(host: Element, given: unknown, base: string): Deck | Promise<Deck>;
  at(src: string, signal: AbortSignal, host: Element): Deck | Promise<Deck>;
  /** Calls `onChange` whenever `inPage` may give another deck. */
  watch?(host: ReactiveElement, onChange: () => void): void;
}

/**
 * Keeps track of an element's deck: its property, or else its `src`, or else its children.
 *
 * This is no `@lit/task`, whose result always comes later: a page may set a deck and play on it at once.
 */
export class DeckSource implements ReactiveController {
  /** Unset while loading. */
  value?: Deck | Problem;

  readonly #host: Host;
  readonly #reader: DeckReader;
  /** Fixed, so that an equal deck stays equal in a page that changes its own address. */
  readonly #base = document.baseURI;
  #given: unknown;
  /** The address that was last read. It is empty for a deck in the page, and unset if nothing has been read. */
  #readFrom?: string;
  #loading?: AbortController;

  constructor(host: Host, reader: DeckReader) {
    this.#host = host;
    this.#reader = reader;
    host.addController(this);
    reader.watch?.(host, () => this.#pageChanged());
  }

  set given(input: unknown) {
    this.#given = input;
    this.#pageChanged();
  }

  get #src() {
    return this.#given == null ? String(this.#host.src ?? '') : '';
  }

  /** Reads the deck if `src` has changed. */
  refresh(): void {
    if (this.#src !== this.#readFrom) void this.read();
  }

  async read(): Promise<void> {
    const src = (this.#readFrom = this.#src);
    this.#loading?.abort();
    const loading = (this.#loading = new AbortController());
    let deck = attempt(() =>
      src
        ? this.#reader.at(src, loading.signal, this.#host)
        : this.#reader.inPage(this.#host, this.#given, this.#base),
    );
    if (deck instanceof Promise) {
      // A game goes on while the page's own deck is checked, since that may well be an equal one.
      if (src || !this.#host.hasUpdated) this.#set(undefined);
      deck = await deck.catch((problem: unknown) => problem as Problem);
    }
    if (!loading.signal.aborted) this.#set(deck);
    // This ends the download of a file that was refused for its size.
    if (src) loading.abort();
  }

  hostConnected(): void {
    // The children may have changed unwatched, but a property is read when it is set.
    if (this.#given == null) this.#pageChanged();
    else this.refresh();
  }

  hostDisconnected(): void {
    if (this.value) return;
    this.#loading?.abort();
    this.#readFrom = undefined;
  }

  #pageChanged() {
    if (this.#src) this.refresh();
    else void this.read();
  }

  #set(value: Deck | Problem | undefined) {
    this.value = value;
    this.#host.requestUpdate();
  }
}
