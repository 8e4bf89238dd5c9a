import { html, type TemplateResult } from 'lit';
import { icon } from '../../../components/common/icons.js';
import { goBack } from '../navigation.js';
import type { AppStrings } from '../strings.js';
import { BACK } from './icons.js';

export const backButton = (strings: AppStrings, slot = ''): TemplateResult => html`
  <button
    slot=${slot}
    class="button round arrow"
    data-once
    aria-label=${strings.back}
    @click=${goBack}
  >
    ${icon(BACK)}
  </button>
`;

export const titleBar = (
  title: string,
  strings: AppStrings,
  detail?: unknown,
  actions?: unknown,
): TemplateResult => html`
  <header class="bar">
    ${backButton(strings)}
    <div>
      <h1 dir="auto" tabindex="-1">${title}</h1>
      ${detail}
    </div>
    ${actions}
  </header>
`;
