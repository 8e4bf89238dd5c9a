import type { Card, Deck } from '../../deck/deck.js';
import { shuffle } from '../../deck/pile.js';
import type { Random } from '../../deck/random.js';
import { USUAL_HAND, USUAL_LIFE } from './limits.js';
import { newSide } from './side.js';
import type { TableOptions, TableState } from './types.js';

/** How many cards a deck puts on the table. */
export const sizeOf = ({ cards }: Deck): number =>
  cards.reduce((sum, { copies = 1 }) => sum + copies, 0);

/** A card's text is its other side's words and its note. One without a name goes by its number. */
export const asPlayed = ({ face, match, note, copies }: Card, index: number): Card => ({
  copies,
  face: (face.text ?? face.alt) ? face : { ...face, alt: `#${index + 1}` },
  note: [match?.text, note].filter(Boolean).join('\n') || undefined,
});

/** One or two decks, each of them shuffled. */
export function setup(
  decks: readonly Deck[],
  { handLimit = USUAL_HAND, life = USUAL_LIFE, first = 0 }: TableOptions,
  random: Random,
): TableState {
  const sides = decks.map(({ cards }, seat) => {
    const ids = cards.flatMap(({ copies = 1 }, index) =>
      Array<number>(copies).fill(2 * index + seat),
    );
    return newSide(shuffle(ids, random), handLimit, life);
  });
  return {
    time: 0,
    decks: decks.map((deck) => ({ ...deck, cards: deck.cards.map(asPlayed) })),
    sides,
    turn: first,
    earlier: [],
    latest: [],
    logged: 0,
  };
}
