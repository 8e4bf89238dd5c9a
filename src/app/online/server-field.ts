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
