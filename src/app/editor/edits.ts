import { MAX_CARDS, type Card, type Deck, type Face, type Theme } from '../../deck/deck.js';
import { filledSides, isFilled, type Draft } from '../../deck/draft.js';
import { Problem } from '../../deck/problem.js';

export type Side = 'face' | 'match';
export const SIDES = ['face', 'match'] as const;

/** A change to a draft. It leaves every card that it does not touch the very same object. */
export type Edit = (draft: Draft) => Draft;

export const EMPTY_DRAFT: Draft = { version: 1, cards: [{ face: {} }] };

const withCards =
  (change: (cards: readonly Card[], draft: Draft) => readonly Card[]): Edit =>
  (draft) => ({ ...draft, cards: change(draft.cards, draft) });

const withCard = (index: number, change: (card: Card) => Card) =>
  withCards((cards) => (cards[index] ? cards.with(index, change(cards[index])) : cards));

function checkCount(count: number) {
  if (count > MAX_CARDS) throw new Problem('tooManyCards', count);
}

export const isBlank = (card: Card): boolean => !filledSides(card).length && !card.note;

/** Pairs say it best, since a twin stays as it is when the sides are swapped. */
export function languageOf({ cards }: Draft, side: Side): string | undefined {
  const card =
    cards.find((one) => isFilled(one.match) && one[side]?.lang) ??
    cards.find((one) => one[side]?.lang);
  return card?.[side]?.lang;
}

/** A card whose sides are in the deck's languages, unless they have their own. */
function speaking(draft: Draft): (card: Card) => Card {
  const [face, match] = SIDES.map((side) => languageOf(draft, side));
  return (card) => ({
    ...card,
    face: { lang: face, ...card.face },
    match: match ? { lang: match, ...card.match } : card.match,
  });
}

export const setDeck =
  (fields: Pick<Draft, 'title' | 'back'>): Edit =>
  (draft) => ({ ...draft, ...fields });

/** A theme in which nothing is set is none. */
export const setTheme =
  (fields: Theme): Edit =>
  (draft) => {
    const theme = { ...draft.theme, ...fields };
    return { ...draft, theme: Object.values(theme).some(Boolean) ? theme : undefined };
  };

export const setCard = (index: number, fields: Pick<Card, 'note' | 'copies' | 'pile'>): Edit =>
  withCard(index, (card) => ({ ...card, ...fields }));

export const setFace = (index: number, side: Side, fields: Face): Edit =>
  withCard(index, (card) => ({ ...card, [side]: { ...card[side], ...fields } }));

export const setLanguage = (side: Side, lang?: string): Edit =>
  withCards((cards) => cards.map((card) => ({ ...card, [side]: { ...card[side], lang } })));

export const insertCard = (index: number): Edit =>
  withCards((cards, draft) => {
    checkCount(cards.length + 1);
    return cards.toSpliced(index, 0, speaking(draft)({ face: {} }));
  });

/** The last card is emptied instead, so that there is always somewhere to type. */
export const removeCard = (index: number): Edit =>
  withCards((cards, draft) =>
    cards.length > 1 ? cards.toSpliced(index, 1) : [speaking(draft)({ face: {} })],
  );

export const moveCard = (from: number, to: number): Edit =>
  withCards((cards) => cards.toSpliced(from, 1).toSpliced(to, 0, ...cards.slice(from, from + 1)));

/** A twin stays where it is. */
const swapped = (card: Card): Card =>
  isFilled(card.face) && !isFilled(card.match)
    ? card
    : { ...card, face: card.match ?? {}, match: card.face };

export const swapSides = (index: number): Edit => withCard(index, swapped);

export const swapAllSides = withCards((cards) => cards.map(swapped));

/** Adds an imported deck's cards after the last that is in use. */
export const append =
  (deck: Deck): Edit =>
  (draft) => {
    const kept = draft.cards.slice(0, draft.cards.findLastIndex((card) => !isBlank(card)) + 1);
    checkCount(kept.length + deck.cards.length);
    return {
      ...draft,
      title: draft.title?.trim() ? draft.title : deck.title,
      back: draft.back ?? deck.back,
      theme: draft.theme ?? deck.theme,
      decklist: kept.length ? draft.decklist : deck.decklist,
      cards: [...kept, ...deck.cards.map(speaking(draft))],
    };
  };
