import type { PropertyValues, ReactiveElement } from 'lit';
import type { Deck } from '../../src/deck/deck.js';
import { MARKUP } from '../common/child-deck.js';
import { Lazy } from '../common/lazy.js';
import type { Settings } from './settings.js';

type Host = ReactiveElement & Pick<Settings, 'renderFace'>;

/** The two ways in which a page can draw more than text: `renderFace`, and markup in its child content. */
export class Drawing {
  renderFace: Settings['renderFace'];
  markup: Settings['markup'];

  readonly #host: Host;
  readonly #reader: Lazy<typeof import('../common/child-markup.js')>;
  #written?: Deck;
  #hasMarkup = false;

  constructor(host: Host) {
    this.#host = host;
    this.#reader = new Lazy(host, () => import('../common/child-markup.js'));
  }

  /** `written` is the deck, if it was read from the element's children. */
  update(changed: PropertyValues, written?: Deck): void {
    const host = this.#host;
    if (changed.has('renderFace')) {
      this.renderFace = (face) => {
        try {
          return host.renderFace?.(face) ?? undefined;
        } catch (error) {
          // The card shows its plain face, and the game goes on.
          reportError(error);
          return undefined;
        }
      };
    }
    if (written !== this.#written) {
      this.#written = written;
      this.#hasMarkup = !!written && !!host.querySelector(MARKUP);
      this.markup = undefined;
    }
    if (this.#hasMarkup) this.markup ??= this.#reader.need()?.readMarkup(host);
  }
}
