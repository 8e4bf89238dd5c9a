import type { Deck } from '../deck/deck.js';

/** A picture or sound that is safe to store and to hand on. */
export interface Medium {
  /** `media/HASH.EXTENSION`. Equal bytes get equal addresses, and so count as look-alikes. */
  readonly address: string;
  readonly blob: Blob;
}

export type Media = ReadonlyMap<string, Blob>;

/** A deck with its own pictures and sounds: every address in the deck is a key of `media`. */
export interface Bundle {
  readonly deck: Deck;
  readonly media: Media;
}
