import type { Card, Deck, Face } from './deck.js';
import { parseDeck } from './parse.js';

/** A deck as the editor holds it: text is untrimmed, and a side may still be blank. */
export type Draft = Deck;

export const isFilled = (face?: Face): face is Face =>
  !!face && (!!face.text?.trim() || !!face.image || !!face.audio);

/** The sides that hold something. With one, the card pairs with its twin. */
export const filledSides = ({ face, match }: Card): Face[] => [face, match].filter(isFilled);

/** The deck to play or hand out: the draft without its blank cards, which may leave none. */
export function finish(draft: Draft): Deck {
  const cards = draft.cards.flatMap((card) => {
    const [face, match] = filledSides(card);
    return face ? { ...card, face, match } : [];
  });
  return cards.length ? parseDeck({ ...draft, cards }) : { ...draft, cards };
}
