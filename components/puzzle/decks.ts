import type { Deck } from '../../src/deck/deck.js';
import { Problem } from '../../src/deck/problem.js';
import type { DeckReader } from '../common/deck-source.js';
import { FIRST_SCENE, loadImage } from './picture.js';

const NAMED_AS_PICTURE = /^(data:image|scene:|emoji:)|\.(jpe?g|png|gif|webp|avif|svg)($|[?#])/i;
const NAMED_AS_DECK = /^data:|\.(json|zip|h5p)($|[?#])/i;

const deckOf = (image: string): Deck => ({ version: 1, cards: [{ face: { image } }] });

const deckCode = (name: string) =>
  import('../common/fetch-deck.js').catch((error: unknown) => {
    throw new Problem('unreachable', name, (error as Error).message);
  });

/** Where an address does not say what it holds, it is tried as a picture first. */
async function fetchEither(src: string, signal: AbortSignal, host: Element) {
  if (!NAMED_AS_DECK.test(src) && (await loadImage(src).catch(() => false))) return deckOf(src);
  return (await deckCode(src)).fetchDeck(src, signal, host);
}

/** Reads a puzzle's pictures. One picture, which is the usual case, needs no code that reads decks. */
export const pictureDecks: DeckReader = {
  inPage: (_host, given, base) =>
    given ? deckCode('deck').then((code) => code.parseDeckAt(given, base)) : deckOf(FIRST_SCENE),
  at: (src, signal, host) =>
    NAMED_AS_PICTURE.test(src) ? deckOf(src) : fetchEither(src, signal, host),
};
