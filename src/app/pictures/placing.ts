import type { Card, Deck, Face } from '../../deck/deck.js';
import { filledSides } from '../../deck/draft.js';
import { emojiAddress } from '../../deck/emoji-address.js';

/** Whether a picture takes the translation's place, or stands beside it. */
export type Layout = 'against' | 'beside';

/** A card that has words and no picture. */
export interface WordCard {
  /** The same for cards with the same words, whichever way round, so that it outlasts other edits. */
  readonly key: string;
  /** Its face and its match, where they have text. */
  readonly sides: readonly [Face | undefined, Face | undefined];
}

export interface Placement {
  readonly emoji: string;
  /** The text that stays as it is. The picture goes on the other side. */
  readonly word: string;
}

/** The pictures that were chosen at one time, by their cards' keys. It is plain data, so it can be stored. */
export interface ChosenPictures {
  readonly placements: readonly (readonly [key: string, Placement])[];
  readonly layout: Layout;
}

const textOf = (face?: Face) => face?.text?.trim() ?? '';
const withText = (face?: Face) => (textOf(face) ? face : undefined);

const keyOf = ({ face, match }: Card) => JSON.stringify([face, match].map(textOf).sort());

export const hasWords = ({ cards }: Deck): boolean =>
  cards.some(({ face, match }) => textOf(face) || textOf(match));

const lacksPicture = ({ face, match }: Card) =>
  !face.image && !match?.image && !!(textOf(face) || textOf(match));

/** The cards that could get a picture, each once. */
export function wordCardsOf({ cards }: Deck): WordCard[] {
  const found = new Map<string, WordCard>();
  for (const card of cards.filter(lacksPicture)) {
    const key = keyOf(card);
    if (!found.has(key))
      found.set(key, { key, sides: [withText(card.face), withText(card.match)] });
  }
  return [...found.values()];
}

/** The word that stays: that of the preferred side, or else the only one. */
export const wordOf = ({ sides }: WordCard, side: number): string =>
  textOf(sides[side] ?? sides[1 - side]);

function withPicture(card: Card, { emoji, word }: Placement, layout: Layout): Card {
  const [kept, side] =
    textOf(card.face) === word ? [card.face, 'match' as const] : [card.match, 'face' as const];
  const other = card[side] ?? {};
  const image = emojiAddress(emoji);
  if (filledSides(card).length < 2)
    return { ...card, [side]: { image, alt: word, lang: kept?.lang } };
  // The translation becomes the picture's description, unless there is one already.
  const givesWay = layout === 'against' && !other.alt?.trim() && textOf(other);
  return {
    ...card,
    [side]: { ...other, image, ...(givesWay && { text: undefined, alt: givesWay }) },
  };
}

/**
 * Puts pictures on the cards with these keys. One side of each stays as it is, and by that side the card
 * keeps its practice.
 */
export function placePictures(deck: Deck, { placements, layout }: ChosenPictures): Deck {
  const byKey = new Map(placements);
  return {
    ...deck,
    cards: deck.cards.map((card) => {
      const placement = lacksPicture(card) && byKey.get(keyOf(card));
      return placement ? withPicture(card, placement, layout) : card;
    }),
  };
}
