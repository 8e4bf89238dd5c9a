import { html, LitElement, nothing, type PropertyValues } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import { loadPicture } from '../../src/pictures/load.js';
import { emit } from './emit.js';
import { styles } from './face.styles.js';
import { keepFitted } from './fit-text.js';
import { icon, SOUND } from './icons.js';
import { picture } from './picture.js';
import { isSentence } from './text-kinds.js';
import { isEmoji } from './is-emoji.js';
import { base } from './theme.js';

/** Each kind has a type size of its own. A symbol is a number or one letter. */
function kindOf(text: string) {
  if (isEmoji(text)) return 'emoji';
  if (isSentence(text)) return 'sentence';
  return /\s|\p{L}.*\p{L}/u.test(text) ? '' : 'symbol';
}

/** Milliseconds before each new attempt at a picture that failed. */
const RETRIES = [1_000, 3_000, 10_000, 30_000];

/**
 * One face, filling its box: a picture, text that shrinks to fit, and a sign for sound.
 * A board gives all its faces the same type, in `--_words` and `--_sentences`.
 *
 * @tag flipdeck-face
 * @fires flipdeck-arrived - A picture that was missing has loaded. `detail` is its address.
 */
export class FlipdeckFace extends LitElement {
  static override styles = [base, styles];
  static override properties = {
    face: { attribute: false },
    drawing: { attribute: false },
    fallback: { attribute: false },
    typeSizes: { attribute: false },
    pictureMissing: { state: true },
  };

  declare face?: Face;
  /** A node or template that shows in place of the text. */
  declare drawing?: unknown;
  /** Shows in place of a picture that is broken or still loading. */
  declare fallback?: string;
  /** Its board's type sizes. The text is fitted anew when they change. */
  declare typeSizes?: string;

  declare private pictureMissing?: boolean;

  #failures = 0;
  #retry?: ReturnType<typeof setTimeout>;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('online', this.#fetchAgain);
    this.#fetchAgain();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('online', this.#fetchAgain);
    clearTimeout(this.#retry);
    keepFitted(this);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A picture that has loaded will not say so again.
    if (!changed.has('face') || changed.get('face')?.image === this.face?.image) return;
    this.#failures = 0;
    // A picture that was loaded ahead is complete at once.
    const probe = this.face?.image && loadPicture(this.face.image);
    this.pictureMissing = !!probe && !probe.naturalWidth;
  }

  protected override render(): unknown {
    const { image, audio, text } = this.face ?? {};
    const words = this.pictureMissing ? this.fallback : text;
    const shown = this.drawing ? html`<span>${this.drawing}</span>` : words;
    return [
      image &&
        html`<img
          ${picture(image)}
          alt=""
          ?hidden=${this.pictureMissing}
          @load=${this.#onLoad}
          @error=${this.#onError}
        />`,
      shown && html`<p dir="auto" class=${kindOf(words ?? '')}>${shown}</p>`,
      audio ? icon(SOUND) : nothing,
    ];
  }

  #onLoad() {
    if (this.pictureMissing) emit(this, 'flipdeck-arrived', this.face?.image);
    this.pictureMissing = false;
  }

  #onError() {
    const wait = RETRIES[this.#failures++];
    clearTimeout(this.#retry);
    if (wait && this.isConnected) this.#retry = setTimeout(this.#fetchAgain, wait);
  }

  readonly #fetchAgain = () => {
    const image = this.#failures ? this.renderRoot.querySelector('img') : undefined;
    if (image && this.pictureMissing) loadPicture(this.face?.image ?? '', image);
  };

  protected override updated(): void {
    if (this.isConnected) keepFitted(this, this.renderRoot.querySelector('p'));
  }
}
