import { css, html } from 'lit';
import { AppPart } from '../context.js';
import { keepEverything } from '../offline/keep.js';
import { shared } from '../styles.js';

/** Downloads what the app otherwise fetches only when it is needed. */
export class KeepEverything extends AppPart {
  static override styles = [
    shared,
    css`
      :host {
        display: grid;
        gap: 8px;
        text-align: center;
      }
      button.button {
        background: var(--_surface);
      }
      progress {
        width: 100%;
        accent-color: var(--_accent);
      }
    `,
  ];
  static override properties = { stage: { state: true }, share: { state: true } };

  declare stage?: 'working' | 'done' | 'failed';
  /** How much is kept, from 0 to 1. */
  declare share?: number;

  async #keep() {
    if (this.stage === 'working') return;
    this.stage = 'working';
    const isKept = await keepEverything((share) => (this.share = share)).catch(() => false);
    this.stage = isKept ? 'done' : 'failed';
  }

  protected override render(): unknown {
    const { strings } = this.app;
    const messages = {
      working: strings.working,
      done: strings.readyOffline,
      failed: strings.keepAllFailed,
    };
    return html`
      <button class="button" @click=${this.#keep}>${strings.keepAll}</button>
      <progress
        aria-label=${strings.keepAll}
        value=${this.share ?? 0}
        ?hidden=${this.stage !== 'working'}
      ></progress>
      <small role="status">${this.stage ? messages[this.stage] : strings.keepAllHint}</small>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'keep-everything': KeepEverything;
  }
}
