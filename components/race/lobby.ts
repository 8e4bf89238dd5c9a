import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icon } from '../common/icons.js';
import { qrCode } from '../common/qr.js';
import type { RaceStrings } from './strings.js';
import type { RaceView } from './view.js';

export const LOCK = 'M6 11h12v9H6zm3 0V8a3 3 0 0 1 6 0v3';

/** In two groups, which run from left to right in any language. */
const pinOf = (pin = '') =>
  html`<b class="pin" part="pin" dir="ltr"><span>${pin.slice(0, 3)}</span>${pin.slice(3)}</b>`;

/** How to join, large enough for the back of a classroom, over those who have. */
export function lobby(view: RaceView, strings: RaceStrings): TemplateResult {
  const { pin, entrance, players, locked } = view;
  const { link = '', address = '', isLocal } = entrance ?? {};
  return html`
    <div class="door">
      <a href=${link} target="_blank" part="code">
        ${guard([link, strings], () => qrCode(link, strings.joinCode))}
      </a>
      <div>
        <p class="how">${locked ? [icon(LOCK), strings.locked] : strings.howToJoin}</p>
        <p class="address" part="address"><bdi>${address}</bdi></p>
        <p class="number"><span>${strings.pin}</span> ${pinOf(pin)}</p>
        ${isLocal ? html`<p class="caution">${strings.unreachable}</p>` : nothing}
      </div>
    </div>
    ${
      players.length
        ? html`<race-roster exportparts="player"></race-roster>`
        : html`<p class="nobody">${strings.nobody}</p>`
    }
  `;
}

/** The same in one line, for those who come late. */
export const lateEntrance = (view: RaceView, strings: RaceStrings): TemplateResult =>
  view.locked
    ? html`<p class="late">${icon(LOCK)}${strings.locked}</p>`
    : html`<p class="late">
        <bdi part="address">${view.entrance?.address}</bdi>
        <span>${strings.pin} ${pinOf(view.pin)}</span>
      </p>`;
