import { html, type TemplateResult } from 'lit';
import type { CommonStrings } from './strings/en.js';

/** What shows in place of a board: why there is none, or that it is on its way. */
export const message = (
  strings: CommonStrings,
  error?: string,
  action?: unknown,
): TemplateResult =>
  error
    ? html`<p class="curtain panel" part="message" role="alert">
        <b>${strings.failed}</b> ${error}${action}
      </p>`
    : html`<p class="curtain panel" part="message">${strings.loading}</p>`;
