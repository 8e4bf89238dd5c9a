import { sidesOf, type Card, type Deck } from './deck.js';
import { lookOf } from './face-look.js';

/** Whether a card pairs two different faces, such as a word and its meaning, and not twins. */
export const isTwoSided = ({ face, match }: Card): boolean =>
  !!match && lookOf(face) !== lookOf(match);

/**
 * Whether a deck is a list to learn, and not one of twins. Its misses are counted face up, since face
 * down a wrong move mostly tells of a place that was forgotten.
 */
export const isForLearning = ({ cards }: Deck): boolean => cards.some(isTwoSided);

/** Equal for two cards exactly when they have the same two faces, whichever way round. */
export const pairLook = (card: Card): string => sidesOf(card).map(lookOf).sort().join();
