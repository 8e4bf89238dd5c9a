import type { Card, Deck } from '../../deck/deck.js';
import { shuffle } from '../../deck/pile.js';
import type { Random } from '../../deck/random.js';
import { USUAL_HAND, USUAL_LIFE } from './limits.js';
import { newSide } from './side.js';
import type { TableOptions, TableState } from './types.js';

/** A pair of two pictures is two cards here, or one of them would never be dealt. */
const isTwoCards = ({ face, match }: Card) =>
  !!face.image && !!match?.image && face.image !== match.image;

/** A sideboard and extra cards stay off the table. */
const dealtOf = ({ cards }: Deck) => cards.filter(({ pile }) => !pile);

/** How many cards a deck puts on the table. */
export const sizeOf = (deck: Deck): number =>
  dealtOf(deck).reduce((sum, card) => sum + (card.copies ?? 1) * (isTwoCards(card) ? 2 : 1), 0);

/** A card's text is its other side's words and its note. One without a name goes by its number. */
function asCard({ face, match = {}, note, copies }: Card, index: number): Card {
  const whole = match.image ? { image: match.image, ...face } : face;
  return {
    face: (face.text ?? face.alt) ? whole : { ...whole, alt: `#${index + 1}` },
    note: [match.text, note].filter(Boolean).join('\n') || undefined,
    copies,
  };
}

/** The cards that are dealt, with one side to each. Doing it twice changes nothing. */
export const asPlayed = (deck: Deck): Deck => ({
  ...deck,
  cards: dealtOf(deck)
    .flatMap((card) => {
      const { match = {}, ...front } = card;
      return isTwoCards(card) ? [front, { ...front, face: match }] : card;
    })
    .map(asCard),
});

/** One or two decks, each of them shuffled. */
export function setup(
  given: readonly Deck[],
  { handLimit = USUAL_HAND, life = USUAL_LIFE, first = 0 }: TableOptions,
  random: Random,
): TableState {
  const decks = given.map(asPlayed);
  const sides = decks.map(({ cards }, seat) => {
    const ids = cards.flatMap(({ copies = 1 }, index) =>
      Array<number>(copies).fill(2 * index + seat),
    );
    return newSide(shuffle(ids, random), handLimit, life);
  });
  return {
    time: 0,
    lists: decks.map(({ back, cards }) => ({
      back,
      cards: cards.map(({ face, note }) => JSON.stringify({ face, note })),
    })),
    sides,
    turn: first,
    earlier: [],
    latest: [],
    logged: 0,
  };
}
