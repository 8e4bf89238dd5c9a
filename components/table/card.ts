import { html, LitElement, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { TableCardView } from '../../src/rules/table/types.js';
import { backStyles } from '../common/back.styles.js';
import { picture } from '../common/picture.js';
import { base } from '../common/theme.js';
import { styles } from './card.styles.js';
import { cardName } from './describe.js';

const PLAYING_CARD = /^(\w{1,2})([♠♥♦♣])$/;
/** Keeps a suit from being drawn as an emoji. */
const AS_TEXT = '\ufe0e';

/**
 * Draws one card of a table, as large as fits its box. Whatever holds it carries its name.
 *
 * @tag table-card
 */
export class TableCard extends LitElement {
  static override styles = [base, backStyles, styles];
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
    const { face, down, sideways, counters } = this.card;
    return html`
      <div part="card" aria-hidden="true" class=${sideways ? 'sideways' : ''}>
        ${face && !down ? nothing : html`<div part="back">${this.back && html`<img ${picture(this.back)} alt="" />`}</div>`}
        ${face && this.#front()}
      </div>
      ${counters ? html`<b class="counters" aria-hidden="true">${counters}</b>` : nothing}
    `;
  }

  #front() {
    const { face = {} } = this.card;
    const [, rank, suit = ''] = (!face.image && PLAYING_CARD.exec(face.text ?? '')) || [];
    if (rank) {
      return html`<div class="front playing ${'♥♦'.includes(suit) ? 'red' : ''}" dir="ltr">
        <b>${rank}</b><span>${suit + AS_TEXT}</span>
      </div>`;
    }
    // A card's picture is the whole card. Its name shows while that is missing.
    return html`<flipdeck-face
      class="front ${face.image ? '' : 'words'}"
      lang=${ifDefined(face.lang)}
      .face=${face.image ? { image: face.image } : face}
      .fallback=${cardName(this.card)}
    ></flipdeck-face>`;
  }
}
