import { css, html, LitElement } from 'lit';
import { backStyles } from '../../../components/common/back.styles.js';
import '../../../components/common/celebration.define.js';
import '../../../components/common/logo.define.js';
import { logoOf } from '../../../components/common/logo-of.js';
import { picture } from '../../../components/common/picture.js';
import { winMessage } from '../../../components/common/result.js';
import { base, controls, tokens } from '../../../components/common/theme.js';
import type { Theme } from '../../deck/deck.js';

/** Two backs and a result in a deck's look, drawn with the game's own styles. */
export class LookPreview extends LitElement {
  static override styles = [
    tokens,
    base,
    controls,
    backStyles,
    css`
      :host {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: min(16px, 3vw);
        padding: min(16px, 3vw);
        border-radius: 16px;
        background: var(--_fill);
      }
      .backs {
        display: flex;
        flex: none;
      }
      [part='back'] {
        width: min(64px, 15vw);
        height: min(84px, 20vw);
        border-radius: 12px;
        box-shadow: 0 2px 8px #0003;
        object-fit: cover;
        rotate: -8deg;

        + * {
          margin-left: -32px;
          rotate: 8deg;
        }
      }
      .panel {
        flex: 0 1 220px;
        display: grid;
        grid-template-columns: 100%;
        justify-items: center;
        gap: 6px;
        min-width: 0;
        padding: 12px;
        text-align: center;
      }
      [part='logo'] {
        height: 36px;
        max-width: 100%;
      }
      flipdeck-stars {
        font-size: 22px;
      }
      .message {
        max-width: 100%;
        max-height: 4lh;
        overflow: hidden;
        color: var(--_link);
        font-size: 0.875em;
        font-weight: 600;
        overflow-wrap: anywhere;
      }
      .button {
        width: 100%;
        min-height: 32px;
        padding: 0 8px;
        font-size: 0.8125em;
      }
    `,
  ];

  static override properties = {
    theme: { attribute: false },
    back: { attribute: false },
    action: { attribute: false },
  };

  /** With addresses that the page can load. */
  declare theme?: Theme;
  declare back?: string;
  /** What the main button says. */
  declare action: string;

  protected override render(): unknown {
    const { theme, back } = this;
    const card = () =>
      back ? html`<img part="back" ${picture(back)} alt="" />` : html`<span part="back"></span>`;
    return html`
      <div class="backs" dir="ltr">${card()}${card()}</div>
      <div class="panel">
        ${logoOf(theme)}
        <flipdeck-stars still></flipdeck-stars>
        ${winMessage(theme)}
        <span class="button main">${this.action}</span>
      </div>
    `;
  }

  protected override updated(): void {
    this.style.setProperty('--_deck', this.theme?.accent ?? null);
  }
}
