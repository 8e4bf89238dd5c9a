import type { Deck, Face } from '../../deck/deck.js';
import { hash } from '../../deck/random.js';
import type { Listing } from '../../store/database.js';
import type { AppStrings } from '../strings.js';

/** A deck as the app lists it. */
export interface Entry {
  /** Part of links and of stored keys, so it must not change. */
  readonly id: string;
  readonly origin: 'built-in' | 'library' | 'link';
  readonly title: string;
  readonly pairs: number;
  /** How many pictures it has for the puzzle. */
  readonly pictures: number;
  /** For a decklist, the cards in its deck. */
  readonly cards?: number;
  /** The faces on its cover, and the hue behind them. */
  readonly cover: readonly Face[];
  readonly hue: number;
}

/** An entry with its deck, ready to play. */
export interface OpenEntry extends Entry {
  readonly deck: Deck;
}

/** A deleted deck, which can still be restored. */
export interface BinnedEntry extends Entry {
  /** When it was deleted. */
  readonly binned: number;
}

/** What the id of every built-in word deck begins with. */
export const WORD_DECK = 'words.';

/** The playing cards are for the table alone, which is not handed out. */
export const canHandOut = ({ origin, pairs, pictures }: Entry): boolean =>
  origin !== 'built-in' || pairs > 0 || pictures > 0;

export const entryOf = (
  { id, title, pairs, pictures, cards, cover }: Listing,
  strings: AppStrings,
): Entry => ({
  id,
  origin: 'library',
  title: title || strings.untitled,
  pairs,
  pictures,
  cards,
  cover,
  hue: hash(id) % 360,
});
