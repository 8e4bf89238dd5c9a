import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { TableCardView } from '../../src/rules/table/types.js';
import { button } from '../common/button.js';
import { CROSS, icon } from '../common/icons.js';
import { base, controls } from '../common/theme.js';
import { UNPIN } from './context.js';
import { darkColumn } from './dark.styles.js';
import { cardName } from './describe.js';
import { styles } from './loupe.styles.js';
import { TablePart } from './part.js';
import type { FullSpot } from './spots.js';

/**
 * A card shown large, with its text.
 *
 * @tag table-loupe
 */
export class TableLoupe extends TablePart {
  static override styles = [base, controls, darkColumn, styles];
  static override properties = {
    card: { attribute: false },
    at: { attribute: false },
    pinned: { attribute: false },
    low: { attribute: false },
  };

  declare card: TableCardView;
  /** Where the card can be picked up. */
  declare at?: FullSpot;
  /** A pinned card can be scrolled and listened to, and a tap closes it. */
  declare pinned?: boolean;
  /** Puts it at the other end of the table. */
  declare low?: boolean;

  protected override render(): unknown {
    const { card, at, pinned, low } = this;
    const { strings } = this.settings;
    const { face = {}, note } = card;
    return html`
      <figure
        part="loupe"
        class="panel ${pinned ? 'pinned' : ''} ${low ? 'low' : ''}"
        @click=${this.asks(UNPIN)}
      >
        <table-card exportparts="card" .card=${{ face }}></table-card>
        <figcaption dir="auto" tabindex="0">
          ${pinned ? html`<button class="button round" part="button" aria-label=${strings.close}>${icon(CROSS)}</button>` : nothing}
          <b lang=${ifDefined(face.lang)}>${cardName(card)}</b>
          <p>${note}</p>
          <small>${face.credit}</small>
          ${pinned && face.audio ? html`<audio controls autoplay src=${face.audio}></audio>` : nothing}
          ${at && button(strings.pickUp, this.asks({ type: 'select', place: at }))}
        </figcaption>
      </figure>
    `;
  }
}
