import type { Card, Deck } from '../../deck/deck.js';
import { isDecklist } from '../../deck/decklist.js';
import { shuffle } from '../../deck/pile.js';
import type { Random } from '../../deck/random.js';
import { USUAL_HAND, USUAL_LIFE } from './limits.js';
import { newSide } from './side.js';
import type { Starts, TableOptions, TableState } from './types.js';
import { START_PILES } from './zones.js';

/** A pair of two pictures is two cards here, or one of them would never be dealt. */
const isTwoCards = ({ face, match }: Card) =>
  !!face.image && !!match?.image && face.image !== match.image;

/** How many cards a deck puts on the table, in all its piles. */
export const sizeOf = ({ cards }: Deck): number =>
  cards.reduce((sum, card) => sum + (card.copies ?? 1) * (isTwoCards(card) ? 2 : 1), 0);

/**
 * A card's text is its other side's words and its note. One without a name goes by its number,
 * which its `id` gives where that is not its place.
 */
function asCard({ id, face, match = {}, note, copies, pile }: Card, index: number): Card {
  const whole = match.image ? { image: match.image, ...face } : face;
  const number = id?.startsWith('#') ? id : `#${index + 1}`;
  return {
    face: (face.text ?? face.alt) ? whole : { ...whole, alt: number },
    note: [match.text, note].filter(Boolean).join('\n') || undefined,
    copies,
    pile,
  };
}

/** A deck with one side to each card. Doing it twice changes nothing. */
export const asPlayed = (deck: Deck): Deck => ({
  ...deck,
  cards: deck.cards
    .flatMap((card) => {
      const { match = {}, ...front } = card;
      return isTwoCards(card) ? [front, { ...front, face: match }] : card;
    })
    .map(asCard),
});

/** Where a list's cards start, as it is written. */
export const startsOf = ({ cards }: Deck): Starts =>
  cards.map(({ copies = 1, pile = 'deck' }) => START_PILES.map((one) => (one === pile ? copies : 0)));

/** One or two decks, each of them shuffled. `swapped` has the starts that a seat has chosen instead. */
export function setup(
  given: readonly Deck[],
  { handLimit, life = USUAL_LIFE, first = 0 }: TableOptions,
  random: Random,
  swapped: readonly (Starts | undefined)[] = [],
): TableState {
  const decks = given.map(asPlayed);
  const starts = decks.map((deck, seat) => swapped[seat] ?? startsOf(deck));
  const hasOpenHands = !handLimit && decks.some(isDecklist);
  const sides = starts.map((own, seat) => {
    const piles = START_PILES.map((name, pile) => {
      const ids = own.flatMap((counts, index) =>
        Array<number>(counts[pile] ?? 0).fill(2 * index + seat),
      );
      return name === 'deck' ? shuffle(ids, random) : ids.reverse();
    });
    return newSide(piles, handLimit ?? (hasOpenHands ? 0 : USUAL_HAND), life);
  });
  return {
    time: 0,
    lists: decks.map(({ back, cards }) => ({
      back,
      cards: cards.map(({ face, note }) => JSON.stringify({ face, note })),
    })),
    starts,
    sides,
    hasOpenHands,
    turn: first,
    history: decks.map(() => []),
    earlier: [],
    latest: [],
    logged: 0,
  };
}
