import { html, type TemplateResult } from 'lit';
import { LANGUAGE_NAMES } from '../../locales/compiled/names.js';
import { choice, toggle } from '../parts/settings.js';
import { valueOf } from '../forms/controls.js';
import type { Option } from './tags.js';

type Setter = (value: string | undefined) => void;

function control(
  { name, kind, choices }: Option,
  value: string | undefined,
  unset: string,
  set: Setter,
) {
  if (kind === 'switch') return toggle(name, value === '', (isOn) => set(isOn ? '' : undefined));
  const menu = name === 'lang' ? LANGUAGE_NAMES : choices?.map((one) => [one, one] as const);
  if (menu) return choice(name, [[undefined, unset], ...menu], value, set);
  // A value counts on `change` and not on `input`, or the game would fetch each half-typed address.
  return html`
    <label class="setting">
      <span>${name}</span>
      <input
        class="name"
        dir="auto"
        type=${kind === 'number' ? 'number' : 'text'}
        autocapitalize="off"
        autocomplete="off"
        placeholder=${unset}
        .value=${value ?? ''}
        @change=${(event: Event) => set(valueOf(event).trim() || undefined)}
      />
    </label>
  `;
}

/** An option's control, above its description. That comes from the source, and so is in English. */
export function optionRow(
  option: Option,
  value: string | undefined,
  unset: string,
  set: Setter,
): TemplateResult {
  const parts = option.description
    .split('`')
    .map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
  return html`<li>
    ${control(option, value, unset, set)}<small lang="en" dir="ltr">${parts}</small>
  </li>`;
}
