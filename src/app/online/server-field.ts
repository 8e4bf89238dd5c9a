import { html, type TemplateResult } from 'lit';
import { preference } from '../preferences.js';

/** Asks for a server's address, as the form's field `server`, and offers the one last used. */
export const serverField = (label: string): TemplateResult => html`
  <label class="field">
    <span>${label}</span>
    <input
      name="server"
      required
      inputmode="url"
      autocapitalize="off"
      dir="ltr"
      value=${preference('server') ?? ''}
    />
  </label>
`;

/** What a form's field holds. A form that is sent before it has asked gets what the field would offer. */
export const typedServer = (form: Element): string =>
  form.querySelector<HTMLInputElement>('[name=server]')?.value.trim() ?? preference('server') ?? '';
