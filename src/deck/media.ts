import { sidesOf, type Card, type Deck, type Face } from './deck.js';
import { emojiAt } from './emoji-address.js';

type Illustrated = Omit<Deck, 'version'>;

/** The addresses of a deck's pictures and sounds, each once. */
export function addressesOf({ back, theme, cards }: Illustrated): string[] {
  const addresses = cards.flatMap(sidesOf).flatMap(({ image, audio }) => [image, audio]);
  return [...new Set([back, theme?.logo, ...addresses])].filter((address) => address !== undefined);
}

/** Those that are the deck's own files, which a picture of the library is not. */
export const mediaOf = (deck: Illustrated): string[] =>
  addressesOf(deck).filter((address) => !emojiAt(address));

export type Readdress = (address: string) => string | undefined;

const moved = (address: string, to: Readdress) => (emojiAt(address) ? address : to(address));

export const readdressFace = (face: Face, to: Readdress): Face => ({
  ...face,
  ...(face.image && { image: moved(face.image, to) }),
  ...(face.audio && { audio: moved(face.audio, to) }),
});

export const readdressCard = (card: Card, to: Readdress): Card => ({
  ...card,
  face: readdressFace(card.face, to),
  ...(card.match && { match: readdressFace(card.match, to) }),
});

/** The same deck with its own files at other addresses. */
export const readdress = (deck: Deck, to: Readdress): Deck => ({
  ...deck,
  ...(deck.back && { back: moved(deck.back, to) }),
  ...(deck.theme?.logo && { theme: { ...deck.theme, logo: moved(deck.theme.logo, to) } }),
  cards: deck.cards.map((card) => readdressCard(card, to)),
});

/** A `blob:` address changes with every visit, but for its fragment. */
export const lasting = (address: string): string => address.replace(/^blob:[^#]*#/, '');
