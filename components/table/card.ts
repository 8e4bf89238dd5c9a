import { html, LitElement, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { TableCardView } from '../../src/rules/table/types.js';
import { cssText } from '../common/css-text.js';
import { isEmoji } from '../common/is-emoji.js';
import { picture } from '../common/picture.js';
import { base } from '../common/theme.js';
import { styles } from './card.styles.js';
import { cardName } from './describe.js';

export const PLAYING_CARD = /^(\w{1,2})([♠♥♦♣])$/;
/** Keeps a suit from being drawn as an emoji. */
const AS_TEXT = '\ufe0e';

/** A name always has the same colour, and type at which its longest word fits a line. */
export function nameStyle(name: string) {
  const hue = Array.from(name).reduce((sum, letter) => (sum * 37 + letter.charCodeAt(0)) % 359, 0);
  const letters = name.split(/[\s-]/).reduce((most, { length }) => Math.max(most, length), 7);
  return cssText(`--_hue:${hue};--_letters:${Math.max(letters, name.length / 3)}`);
}

/**
 * Draws one card of a table, as large as fits its box. Whatever holds it carries its name.
 *
 * @tag table-card
 */
export class TableCard extends LitElement {
  static override styles = [base, styles];
  static override properties = {
    // Each view brings new objects, and most of its cards are as they were.
    card: {
      attribute: false,
      hasChanged: (now: unknown, before: unknown) => JSON.stringify(now) !== JSON.stringify(before),
    },
    back: { attribute: false },
  };

  declare card: TableCardView;
  /** The address of the picture on its back. */
  declare back?: string;

  protected override render(): unknown {
    const { face, down, sideways, counters, token } = this.card;
    return html`
      <div
        part="card"
        aria-hidden="true"
        class="${sideways ? 'sideways' : ''} ${token ? 'token' : ''}"
      >
        ${face && !down ? nothing : html`<div part="back">${this.back && html`<img ${picture(this.back)} alt="" />`}</div>`}
        ${face && this.#front()}
      </div>
      ${counters ? html`<b class="counters" aria-hidden="true">${counters}</b>` : nothing}
    `;
  }

  #front() {
    const { image, text = '', alt, lang } = this.card.face ?? {};
    const [, rank, suit = ''] = (!image && PLAYING_CARD.exec(text)) || [];
    if (rank) {
      return html`<div class="front playing ${'♥♦'.includes(suit) ? 'red' : ''}">
        <b>${rank}<br />${suit + AS_TEXT}</b><span>${suit + AS_TEXT}</span>
      </div>`;
    }
    const name = cardName(this.card);
    // A card's own picture is the whole card, and its name shows while that is missing.
    const isWhole = image && !image.startsWith('emoji:');
    const title = isEmoji(text) ? alt : name;
    const art = image
      ? html`<flipdeck-face .face=${{ image }} .fallback=${isWhole ? name : ''}></flipdeck-face>`
      : html`<span>${isEmoji(text) ? text : Array.from(name)[0]}</span>`;
    return html`<div
      class="front ${isWhole ? 'whole' : 'named'}"
      lang=${ifDefined(lang)}
      .style=${nameStyle(name)}
    >
      ${isWhole ? nothing : html`<b dir="auto">${title}</b>`}${art}
    </div>`;
  }
}
