import type { Card, Deck, SidePile } from './deck.js';

/** Only a card game has piles, so a deck with one need not say so. */
export const isDecklist = ({ decklist, cards }: Deck): boolean =>
  !!decklist || cards.some(({ pile }) => pile);

/** How many cards start in the deck, the sideboard and the extra deck. */
export function pileSizes({ cards }: Pick<Deck, 'cards'>): [number, number, number] {
  const sizeOf = (wanted?: SidePile) =>
    cards.reduce((sum, { pile, copies = 1 }) => sum + (pile === wanted ? copies : 0), 0);
  return [sizeOf(), sizeOf('sideboard'), sizeOf('extra')];
}

export const withoutPicture = ({ cards }: Pick<Deck, 'cards'>): Card[] =>
  cards.filter(({ face, match }) => !face.image && !match?.image);
