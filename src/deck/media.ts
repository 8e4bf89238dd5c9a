import { sidesOf, type Card, type Deck, type Face } from './deck.js';

/** The addresses of a deck's pictures and sounds, each once. */
export function mediaOf({ back, theme, cards }: Omit<Deck, 'version'>): string[] {
  const addresses = cards.flatMap(sidesOf).flatMap(({ image, audio }) => [image, audio]);
  return [...new Set([back, theme?.logo, ...addresses])].filter((address) => address !== undefined);
}

export type Readdress = (address: string) => string | undefined;

export const readdressFace = (face: Face, to: Readdress): Face => ({
  ...face,
  ...(face.image && { image: to(face.image) }),
  ...(face.audio && { audio: to(face.audio) }),
});

export const readdressCard = (card: Card, to: Readdress): Card => ({
  ...card,
  face: readdressFace(card.face, to),
  ...(card.match && { match: readdressFace(card.match, to) }),
});

/** The same deck with its pictures and sounds at other addresses. */
export const readdress = (deck: Deck, to: Readdress): Deck => ({
  ...deck,
  ...(deck.back && { back: to(deck.back) }),
  ...(deck.theme?.logo && { theme: { ...deck.theme, logo: to(deck.theme.logo) } }),
  cards: deck.cards.map((card) => readdressCard(card, to)),
});

/** A `blob:` address changes with every visit, but for its fragment. */
export const lasting = (address: string): string => address.replace(/^blob:[^#]*#/, '');
