import type { Deck } from './deck.js';

const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');

/** The 52 playing cards, which a table that was given no deck plays with. */
export const standardDeck: Deck = {
  version: 1,
  cards: Array.from('♠♥♦♣').flatMap((suit) =>
    RANKS.map((rank) => ({ face: { text: rank + suit } })),
  ),
};
