import { ContextConsumer } from '@lit/context';
import { html, LitElement, type PropertyValues } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import { emojiAt } from '../../src/deck/emoji-address.js';
import type { CardState } from '../../src/rules/memory/types.js';
import { adopt } from '../common/adopt.js';
import { backStyles } from '../common/back.styles.js';
import { faceName } from './face-name.js';
import { Lazy } from '../common/lazy.js';
import { onPress } from '../common/press.js';
import { DEFAULT_SETTINGS, settingsContext } from './settings.js';
import { isEmoji } from '../common/is-emoji.js';
import { base, tokens } from '../common/theme.js';
import type { Artist } from './artist.js';
import { styles } from './card.styles.js';
import type { Strings } from './strings.js';
import { request } from './context.js';

function plainFace(face: Face, strings: Strings) {
  const emoji = emojiAt(face.image);
  return face.image && !emoji
    ? html`<img src=${face.image} alt="" />`
    : html`<p>${emoji ?? faceName(face, strings)}</p>`;
}

export const lazyArtist = (host: LitElement): Lazy<Artist> =>
  new Lazy(host, async () => new (await import('./artist.js')).Artist(host));

/**
 * A card that flips about its vertical axis. On a board it asks the game; alone, it flips itself.
 *
 * @tag memory-card
 * @attr {'down' | 'up' | 'matched'} state
 * @attr {boolean} wrong
 * @attr {string} badge
 * @attr {boolean} pending - Tilts a card that has been tapped, while a room has yet to answer.
 * @csspart card - The box that rotates.
 * @csspart up - That box, while the card is up and not yet matched.
 * @csspart matched - That box, once its pair is found.
 * @csspart wrong - That box, while it is one of a wrong pair.
 * @csspart front - The side with the face.
 * @csspart back - The other side.
 */
export class MemoryCard extends LitElement {
  static override styles = [base, backStyles, styles];
  static override properties = {
    face: {},
    state: { reflect: true },
    wrong: { type: Boolean },
    badge: { reflect: true },
    index: { attribute: false },
    place: { attribute: false },
    columns: { attribute: false },
    typeSizes: { attribute: false },
  };
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  /** What the card shows when it is up. A string is its text. */
  declare face?: Face | string;
  /** `down`, `up` or `matched`. It is reflected. */
  declare state: CardState;
  /** Whether the card is one of a wrong pair. */
  declare wrong: boolean;
  /** What the game shows on the card besides its face, such as who took it. */
  declare badge?: string;
  /** The card's place on its board, from 0. */
  declare index?: number;
  /** Where it now lies, counted row by row. That differs from `index` once the device is turned. */
  declare place?: number;
  /** The width of that board, in cards. */
  declare columns: number;
  /** Its board's type sizes. The face is fitted anew when they change. */
  declare typeSizes?: string;

  readonly #context = new ContextConsumer(this, { context: settingsContext, subscribe: true });

  /** The face in the DOM: that of a card which is up, or is still turning down. */
  #shown?: Face;
  #dealing?: Animation;
  #ownArtist?: Lazy<Artist>;

  constructor() {
    super();
    this.state = 'down';
    this.wrong = false;
    this.columns = 1;
    onPress(this, () => this.#activate());
    this.addEventListener('pointerdown', () => this.#dealing?.finish());
  }

  get #settings() {
    return this.#context.value ?? DEFAULT_SETTINGS;
  }

  get #artist() {
    if (this.index !== undefined) return this.#settings.artist;
    return (this.#ownArtist ??= lazyArtist(this)).need();
  }

  /**
   * Flies the card in from below. It takes taps at its place all along, and lands at the first.
   *
   * @internal
   */
  async deal(delay: number): Promise<void> {
    await this.updateComplete;
    this.#dealing?.finish();
    this.#dealing = this.renderRoot
      .querySelector('span')
      ?.animate([{ translate: '0 150%', scale: 0.5, rotate: '-8deg', offset: 0 }], {
        delay,
        duration: 300,
        easing: 'cubic-bezier(.2, .8, .3, 1)',
        fill: 'backwards',
      });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An animation would keep a removed game in memory.
    this.#dealing?.finish();
  }

  #activate() {
    if (this.index !== undefined) request(this, { type: 'flip', index: this.index });
    else if (this.state !== 'matched') this.state = this.state === 'up' ? 'down' : 'up';
  }

  protected override willUpdate(): void {
    const { face } = this;
    if (this.state !== 'down') this.#shown = typeof face === 'string' ? { text: face } : face;
  }

  protected override render(): unknown {
    const { strings, numbered } = this.#settings;
    const { index, place = index, columns, state } = this;
    const name = this.#shown && faceName(this.#shown, strings);
    const parts = ['card', state !== 'down' && state, this.wrong && 'wrong'];
    const label = [
      numbered && (index ?? 0) + 1,
      place !== undefined && strings.place(Math.floor(place / columns) + 1, (place % columns) + 1),
      state !== 'down' && name,
      strings[state],
      this.badge,
    ];
    return html`
      <button aria-label=${label.filter(Boolean).join(', ')} aria-disabled=${state === 'matched'}>
        <span
          part=${parts.filter(Boolean).join(' ')}
          class=${name ? 'faced' : ''}
          aria-hidden="true"
        >
          <span part="back">${this.#artist?.back(this.#settings, index)}</span>
          ${this.#shown && this.#front(this.#shown)}
        </span>
      </button>
    `;
  }

  #front(face: Face) {
    const settings = this.#settings;
    return html`
      <span part="front" class=${(face.image ?? isEmoji(face.text ?? '')) ? 'picture' : ''}>
        ${this.#artist?.front(face, settings, this.typeSizes) ?? plainFace(face, settings.strings)}
        ${this.#artist?.mark(this)}
      </span>
    `;
  }

  protected override updated(changed: PropertyValues<this>): void {
    // On a board it inherits them, which is much quicker than working them out in each card.
    const ownTokens = this.index === undefined ? tokens.styleSheet : undefined;
    adopt(this, ownTokens, this.#artist?.cardStyles, this.#settings.cardStyles);
    if (!changed.has('state')) return;
    this.#dealing?.finish();
    if (this.state === 'down' && this.#shown) void this.#forgetFace();
  }

  async #forgetFace() {
    const turns = () =>
      this.shadowRoot?.getAnimations().filter((one) => one !== this.#dealing) ?? [];
    // Asking any sooner would work out the styles before the next card has turned, and so twice.
    await new Promise(requestAnimationFrame);
    // A press can turn the card again half way, which replaces the transition.
    while (this.state === 'down' && turns().length) {
      await Promise.allSettled(turns().map(({ finished }) => finished));
    }
    if (this.state !== 'down') return;
    this.#shown = undefined;
    this.requestUpdate();
  }
}
