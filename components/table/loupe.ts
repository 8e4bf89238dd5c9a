import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { CROSS, icon } from '../common/icons.js';
import { UNPIN, type TableRequest } from './context.js';
import type { Handling } from './handling.js';
import type { Strings } from './strings.js';
import { cardName } from './describe.js';

/** A card shown large, with its text. One that is pinned can be scrolled and listened to, and a tap closes it. */
export function loupe(
  { large: card, pinned, reading }: Handling,
  strings: Strings,
  ask: (request: TableRequest) => void,
): TemplateResult | undefined {
  if (!card) return undefined;
  const { face = {}, note } = card;
  const pickUp =
    reading &&
    html`<button
      class="button"
      part="button"
      @click=${() => ask({ type: 'select', place: reading })}
    >
      ${strings.pickUp}
    </button>`;
  return html`
    <figure part="loupe" class="panel ${pinned ? 'pinned' : ''}" @click=${() => ask(UNPIN)}>
      <table-card exportparts="card" .card=${{ face }}></table-card>
      <figcaption dir="auto" tabindex="0">
        ${pinned ? html`<button class="button round" part="button" aria-label=${strings.close}>${icon(CROSS)}</button>` : nothing}
        <b lang=${ifDefined(face.lang)}>${cardName(card)}</b>
        <p>${note}</p>
        <small>${face.credit}</small>
        ${pinned && face.audio ? html`<audio controls autoplay src=${face.audio}></audio>` : nothing}
        ${pickUp}
      </figcaption>
    </figure>
  `;
}
