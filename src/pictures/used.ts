import { sidesOf, type Deck } from '../deck/deck.js';
import { emojiAt } from '../deck/emoji-address.js';

/** The emoji whose pictures a deck shows, each once. */
export function emojiIn({ back, theme, cards }: Deck): string[] {
  const addresses = [back, theme?.logo, ...cards.flatMap(sidesOf).map(({ image }) => image)];
  return [...new Set(addresses.flatMap((address) => emojiAt(address) ?? []))];
}
