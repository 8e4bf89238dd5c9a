import type { Card, Deck, SidePile } from './deck.js';

/** A card with a match, or a picture that is there twice, is more likely a pair for the memory game. */
const isCounted = ({ face, match, copies, pile }: Card) =>
  pile ?? (copies && !match && (copies !== 2 || !face.image));

/** Whether a deck counts its cards, as one for a card game does. */
export const isDecklist = ({ cards }: Pick<Deck, 'cards'>): boolean => cards.some(isCounted);

/** How many cards start in the deck, the sideboard and the extra deck. */
export function pileSizes({ cards }: Pick<Deck, 'cards'>): [number, number, number] {
  const sizeOf = (wanted?: SidePile) =>
    cards.reduce((sum, { pile, copies = 1 }) => sum + (pile === wanted ? copies : 0), 0);
  return [sizeOf(), sizeOf('sideboard'), sizeOf('extra')];
}

export const withoutPicture = ({ cards }: Pick<Deck, 'cards'>): Card[] =>
  cards.filter(({ face, match }) => !face.image && !match?.image);
