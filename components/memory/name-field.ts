import { css, html, type TemplateResult } from 'lit';
import { tidyName } from '../../src/rules/names.js';
import { MAX_NAME } from '../../src/rules/protocol.js';

interface NameField {
  readonly label: string;
  /** Who will see the name. */
  readonly hint: unknown;
  /** What the button says. */
  readonly action: string;
  readonly onName: (name: string) => void;
}

/** Asks a pupil for a name. Its rows take the gap of the box around it. */
export function nameField({ label, hint, action, onName }: NameField): TemplateResult {
  // Enter clicks the button too. A sandboxed frame, as WordPress makes, would fire no `submit`.
  function send(event: Event) {
    event.preventDefault();
    const input = (event.target as HTMLButtonElement).form?.querySelector('input');
    if (!input) return;
    input.value = tidyName(input.value);
    if (input.reportValidity()) onName(input.value);
  }
  return html`<form>
    <label class="title" for="name">${label}</label>
    <input
      id="name"
      required
      dir="auto"
      maxlength=${MAX_NAME}
      autocomplete="off"
      autocapitalize="words"
      spellcheck="false"
      enterkeyhint="go"
      aria-describedby="seen"
    />
    <small id="seen">${hint}</small>
    <button class="button main" part="button" @click=${send}>${action}</button>
  </form>`;
}

export const nameFieldStyles = css`
  form {
    display: flex;
    flex-direction: column;
    gap: inherit;
  }
  input {
    width: 100%;
    min-height: 48px;
    padding-inline: 16px;
    border: 1px solid var(--_muted);
    border-radius: 16px;
    background: var(--_surface);
    color: inherit;
    font: inherit;
    font-size: 1.125em;
    text-align: inherit;
  }
`;
