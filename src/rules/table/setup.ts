import type { Card, Deck } from '../../deck/deck.js';
import { isDecklist } from '../../deck/decklist.js';
import { shuffle } from '../../deck/pile.js';
import type { Random } from '../../deck/random.js';
import { USUAL_HAND, USUAL_LIFE } from './limits.js';
import { newSide } from './side.js';
import type { List, Starts, TableOptions, TableState } from './types.js';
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
  cards.map(({ copies = 1, pile = 'deck' }) =>
    START_PILES.map((one) => (one === pile ? copies : 0)),
  );

export const asList = (deck: Deck): List => ({
  back: deck.back,
  cards: deck.cards.map(({ face, note }) => JSON.stringify({ face, note })),
  written: JSON.stringify(startsOf(deck)),
});

/** The game before, and the seat that each player had in it. */
export interface LastGame {
  readonly state: TableState;
  readonly seats: readonly number[];
}

/** One or two decks, each of them shuffled. A player's swaps hold for as long as they keep their list. */
export function setup(
  given: readonly Deck[],
  { handLimit, life = USUAL_LIFE, first = 0 }: TableOptions,
  random: Random,
  last?: LastGame,
): TableState {
  const decks = given.map(asPlayed);
  const lists = decks.map(asList);
  const starts = decks.map((deck, seat) => {
    const before = last?.seats[seat] ?? -1;
    const isKept = JSON.stringify(last?.state.lists[before]) === JSON.stringify(lists[seat]);
    return (isKept ? last?.state.starts[before] : undefined) ?? startsOf(deck);
  });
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
    lists,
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
