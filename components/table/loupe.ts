import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { TableCardView } from '../../src/rules/table/types.js';
import { CROSS, icon } from '../common/icons.js';
import { cardName } from './words.js';

/** A card shown large, with its text. One that is pinned can be scrolled and listened to, and a tap closes it. */
export function loupe(
  card: TableCardView,
  pinned: boolean | undefined,
  closeLabel: string,
  close: () => void,
): TemplateResult {
  const { face = {}, note } = card;
  return html`
    <figure part="loupe" class="panel ${pinned ? 'pinned' : ''}" @click=${close}>
      <table-card exportparts="card" .card=${{ face }}></table-card>
      <figcaption dir="auto" tabindex="0">
        <b lang=${ifDefined(face.lang)}>${cardName(card)}</b>
        <p>${note}</p>
        <small>${face.credit}</small>
        ${pinned && face.audio ? html`<audio controls autoplay src=${face.audio}></audio>` : nothing}
      </figcaption>
      ${pinned ? html`<button class="button round" part="button" aria-label=${closeLabel}>${icon(CROSS)}</button>` : nothing}
    </figure>
  `;
}
