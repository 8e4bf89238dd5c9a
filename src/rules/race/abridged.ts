import type { Card, Deck, Face } from '../../deck/deck.js';
import { lookOf } from '../../deck/face-look.js';

export interface Abridged {
  readonly deck: Deck;
  /** These two lead back to the whole deck's. */
  readonly faceOf: (face: Face) => Face;
  readonly cardOf: (card: Card) => Card;
}

/**
 * The same deck with a number for each look. Dealing compares faces again for every board, which with
 * long texts would hold a server up for seconds.
 */
export function abridged(whole: Deck): Abridged {
  const numbers = new Map<string, number>();
  const faces = new Map<Face, Face>();
  const cards = new Map<Card, Card>();

  function numbered(face: Face) {
    const look = lookOf(face);
    const number = numbers.get(look) ?? numbers.size;
    const short = { text: String(number) };
    numbers.set(look, number);
    faces.set(short, face);
    return short;
  }

  for (const card of whole.cards)
    cards.set({ face: numbered(card.face), match: card.match && numbered(card.match) }, card);
  return {
    deck: { version: 1, cards: [...cards.keys()] },
    faceOf: (face) => faces.get(face) ?? face,
    cardOf: (card) => cards.get(card) ?? card,
  };
}
