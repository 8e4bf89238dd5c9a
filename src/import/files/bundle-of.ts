import type { Deck } from '../../deck/deck.js';
import { mediaOf } from '../../deck/media.js';
import { parseDeck } from '../../deck/parse.js';
import type { Bundle, Media } from '../../media/bundle.js';

/** A draft in normal form, with only the media that it uses. It may have no cards. */
export function bundleOf(draft: Deck, media: Media): Bundle {
  const { title, cards } = draft;
  const deck: Deck =
    cards.length > 0 ? parseDeck(draft) : { version: 1, ...(title && { title }), cards };
  const used = new Set(mediaOf(deck));
  return { deck, media: new Map([...media].filter(([address]) => used.has(address))) };
}
