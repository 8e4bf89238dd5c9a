import { css, html, nothing } from 'lit';
import { icon } from '../common/icons.js';
import { base, controls } from '../common/theme.js';
import { narrate } from './narrate.js';
import { TablePart } from './part.js';
import { promptOf } from './prompt.js';

const CHAT = 'M4 5h16v11h-9l-4 4v-4H4z';

/**
 * The row under the table: what last happened, which opens the log.
 *
 * @tag table-line
 */
export class TableLine extends TablePart {
  static override styles = [
    base,
    controls,
    css`
      :host {
        display: flex;
        align-items: center;
        min-width: 0;
      }
      .button.latest {
        flex: 1 1 0;
        min-width: 0;
        padding: 0 14px;
        background: #0006;
        color: inherit;
        font-size: 0.875em;
        font-weight: 400;
        line-height: 1.15;
        text-align: start;
      }
      span {
        flex: 1;
        max-height: 2.3em;
        overflow: clip;
        overflow-wrap: anywhere;
      }
      .button.objection {
        border-color: #ffd83d;
        font-size: 12px;
        font-weight: 600;

        span {
          max-height: 3.45em;
        }
      }
      i {
        border: 5px solid #ffd83d;
        border-radius: 50%;

        /* The log stands beside the mat. */
        @container (min-aspect-ratio: 1.15) and (min-width: 960px) and (min-height: 520px) {
          display: none;
        }
      }
    `,
  ];

  static override properties = { unread: { attribute: false } };

  /** Whether the other player has said something since the log was last open. */
  declare unread?: boolean;

  protected override render(): unknown {
    const { view, settings } = this;
    const { strings, objection } = settings;
    const last = view.log.at(-1);
    const text =
      promptOf(view, settings) ??
      (last ? narrate(last, view, strings) : view.seat < 0 ? '' : strings.invitation);
    return html`
      <button
        class="button latest ${objection ? 'objection' : ''}"
        part="button"
        aria-haspopup="dialog"
        @click=${this.asks({ type: 'open', sheet: 'log' })}
      >
        <b class="unseen">${strings.log}:</b><span>${text}</span>
        ${this.unread ? html`<i role="img" aria-label=${strings.unread}></i>` : nothing}
        ${icon(CHAT)}
      </button>
    `;
  }
}
