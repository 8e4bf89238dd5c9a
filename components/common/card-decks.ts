import type { Deck } from '../../src/deck/deck.js';
import { Problem } from '../../src/deck/problem.js';
import { MARKED_UP, readChildDeck } from './child-deck.js';
import type { DeckReader } from './deck-source.js';
import { fetchDeck, parseDeckAt } from './fetch-deck.js';
import { watchChildren } from './watch-children.js';

/** Reads decks for a game of cards, which plays with `builtIn` if the page gives it none. */
export const cardDecks = (builtIn: Deck): DeckReader => ({
  inPage(host, given, base) {
    const parse = (input: unknown) => (input === undefined ? builtIn : parseDeckAt(input, base));
    if (given != null || !host.querySelector(MARKED_UP)) return parse(given ?? readChildDeck(host));
    return import('./child-markup.js').then(
      ({ readMarkedUpDeck }) => readMarkedUpDeck(host, parse),
      (error: unknown) =>
        Promise.reject(new Problem('unreachable', '<dl>', (error as Error).message)),
    );
  },
  at: fetchDeck,
  watch: watchChildren,
});
