import type { ReactiveElement } from 'lit';
import type { Deck } from '../../src/deck/deck.js';
import { Problem } from '../../src/deck/problem.js';
import { FIRST_SCENE, loadImage } from './picture.js';

const NAMED_AS_PICTURE = /^(data:image|scene:)|\.(jpe?g|png|gif|webp|avif|svg)($|[?#])/i;
const NAMED_AS_DECK = /^data:|\.(json|zip|h5p)($|[?#])/i;

const deckOf = (image: string): Deck => ({ version: 1, cards: [{ face: { image } }] });

/** Keeps track of a puzzle's deck. A single picture, which is the usual one, needs no more code. */
export class PictureSource {
  /** Unset while loading. */
  value?: Deck | Problem;

  readonly #host: ReactiveElement;
  /** Fixed, so that an equal deck stays equal in a page that changes its own address. */
  readonly #base = document.baseURI;
  #loading?: AbortController;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Takes the deck that a page has given, or else the one at its address. */
  read(given: unknown, address?: string | URL): void {
    const src = String(address ?? '') || FIRST_SCENE;
    this.#loading?.abort();
    // The game goes on while a given deck is checked, since that may well be an equal one.
    if (!given) this.value = NAMED_AS_PICTURE.test(src) ? deckOf(src) : undefined;
    if (!given && this.value) return;
    const { signal } = (this.#loading = new AbortController());
    const settle = (value: Deck | Problem) => {
      if (!signal.aborted) this.value = value;
      this.#host.requestUpdate();
    };
    this.#load(given, src, signal).then(settle, (error: unknown) =>
      settle(error instanceof Problem ? error : new Problem('pictureFailed', src)),
    );
  }

  /** Where an address does not say what it holds, it is tried as a picture first. */
  async #load(given: unknown, src: string, signal: AbortSignal) {
    if (!given && !NAMED_AS_DECK.test(src) && (await loadImage(src).catch(() => false)))
      return deckOf(src);
    const { fetchDeck, parseDeckAt } = await import('../common/fetch-deck.js');
    return given ? parseDeckAt(given, this.#base) : fetchDeck(src, signal, this.#host);
  }
}
