import { css, html, nothing } from 'lit';
import { tidyName } from '../../../src/play/hand-in/pupils.js';
import { MAX_NAME } from '../../../src/rules/protocol.js';
import { base, controls } from '../../common/theme.js';
import { MemoryPart } from '../part.js';
import { goTo } from './request.js';
import { sheetStyles } from './sheet.styles.js';
import { withHandInStrings } from './strings.js';

/** Asks who the pupil is, and says who will see the answer. */
export class MemoryNameForm extends MemoryPart {
  static override styles = [
    base,
    controls,
    sheetStyles,
    css`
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
      }
      #known {
        margin-top: 4px;
      }
      [role='group'] {
        display: flex;
        flex-wrap: wrap;
        gap: 8px;
      }
    `,
  ];

  get #input() {
    return this.renderRoot.querySelector('input');
  }

  override focus(options?: FocusOptions): void {
    this.#input?.focus(options);
  }

  protected override render(): unknown {
    const strings = withHandInStrings(this.settings.strings);
    const { host, known = [] } = this.view.handIn ?? {};
    const goOn = (name: string) =>
      html`<button
        type="button"
        class="button"
        part="button"
        @click=${() => goTo(this, 'homework', name)}
      >
        <bdi>${name}</bdi>
      </button>`;
    const others = html`
      <small id="known">${strings.goOnAs}</small>
      <div role="group" aria-labelledby="known">${known.map(goOn)}</div>
    `;
    return html`
      <form class="sheet panel">
        <label class="title" for="name">${strings.yourName}</label>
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
        <small id="seen">${strings.seenBy} ${host && strings.sentTo(`\u2066${host}\u2069`)}</small>
        <button class="button main" part="button" @click=${this.#submit}>${strings.start}</button>
        ${known.length ? others : nothing}
      </form>
    `;
  }

  /** Enter clicks the button too. A sandboxed frame, as WordPress makes, would fire no `submit`. */
  #submit(event: Event) {
    event.preventDefault();
    const input = this.#input;
    if (!input) return;
    input.value = tidyName(input.value);
    if (input.reportValidity()) goTo(this, 'homework', input.value);
  }
}
