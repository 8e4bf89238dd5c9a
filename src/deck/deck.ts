/** What one side of a card shows or plays. It has at least one of `text`, `image` and `audio`. */
export interface Face {
  readonly text?: string;
  /** The language of `text` and `alt`, as a BCP 47 tag. */
  readonly lang?: string;
  readonly image?: string;
  /** Stands in for the picture or the sound. */
  readonly alt?: string;
  readonly audio?: string;
  readonly credit?: string;
}

/** One entry of a deck. In the memory game it is a pair: without `match`, a pair of twins. */
export interface Card<Side = Face> {
  readonly id?: string;
  readonly face: Side;
  readonly match?: Side;
  readonly note?: string;
  readonly copies?: number;
  /** Where it starts at the card table, if not in the deck. */
  readonly pile?: SidePile;
}

export type SidePile = 'sideboard' | 'extra';

/** A deck's own look. A page's custom properties win over it. */
export interface Theme {
  /** A colour, as `#rrggbb`. */
  readonly accent?: string;
  /** A picture for the status bar and the result. */
  readonly logo?: string;
  /** Text for the win. */
  readonly message?: string;
}

/** A checked deck, with every face an object and every address resolved. */
export interface Deck {
  readonly version: 1;
  readonly title?: string;
  readonly back?: string;
  readonly theme?: Theme;
  /** Whether it lists the cards of a card game, and not pairs. */
  readonly decklist?: boolean;
  readonly cards: readonly Card[];
}

/** A deck as people write it, where a string or a number is short for `{ text }`. */
export interface DeckInput extends Omit<Deck, 'version' | 'cards'> {
  readonly version?: number;
  readonly cards: readonly Card<Face | string | number>[];
}

export const MAX_CARDS = 10_000;
export const MAX_CHARACTERS = 2_000;
export const MAX_FILE_MEGABYTES = 200;

export const sidesOf = ({ face, match = face }: Card): [Face, Face] => [face, match];
