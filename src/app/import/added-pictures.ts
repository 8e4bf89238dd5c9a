import type { ReactiveControllerHost } from 'lit';
import type { Deck } from '../../deck/deck.js';
import type { Reading } from '../../import/source.js';

type Edit = (deck: Deck) => Deck;

/** The pictures that were added in the preview. They go on their cards again whenever the list is read anew. */
export class AddedPictures {
  readonly #host: ReactiveControllerHost;
  #edits: readonly Edit[] = [];
  /** A reading stays the same object until it or the pictures change. */
  #results = new WeakMap<Reading, Reading>();

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get canUndo(): boolean {
    return this.#edits.length > 0;
  }

  add(edit: Edit): void {
    this.#set([...this.#edits, edit]);
  }

  undo(): void {
    this.#set(this.#edits.slice(0, -1));
  }

  on(reading: Reading | undefined): Reading | undefined {
    if (!reading || !this.#edits.length) return reading;
    const result = this.#results.get(reading) ?? {
      ...reading,
      deck: this.#edits.reduce((deck, edit) => edit(deck), reading.deck),
    };
    this.#results.set(reading, result);
    return result;
  }

  #set(edits: readonly Edit[]) {
    this.#edits = edits;
    this.#results = new WeakMap();
    this.#host.requestUpdate();
  }
}
