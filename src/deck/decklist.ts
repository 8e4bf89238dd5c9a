import type { Card, Deck, SidePile } from './deck.js';

/** Whether a deck counts its cards, as one for a card game does. */
export const isDecklist = ({ cards }: Pick<Deck, 'cards'>): boolean =>
  cards.some(({ copies, pile }) => copies ?? pile);

/** How many cards start in a pile, or without one in the deck itself. */
export const countIn = (cards: readonly Card[], wanted?: SidePile): number =>
  cards.reduce((sum, { pile, copies = 1 }) => sum + (pile === wanted ? copies : 0), 0);
