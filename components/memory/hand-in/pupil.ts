import { css, html, nothing } from 'lit';
import { mostUrgent, type Receipt } from '../../../src/play/hand-in/receipts.js';
import { button } from '../../common/button.js';
import { base, controls } from '../../common/theme.js';
import { MemoryPart } from '../part.js';
import { goTo } from './request.js';
import { markStyles, statusMark, statusText } from './status.js';
import { withHandInStrings } from './strings.js';

/** The line above the board: whose homework this is, and what has become of their last attempt. */
export class MemoryPupil extends MemoryPart {
  static override styles = [
    base,
    controls,
    markStyles,
    css`
      .panel {
        display: flex;
        align-items: center;
        width: fit-content;
        max-width: 100%;
        min-height: 44px;
        margin-inline: auto;
        padding-inline: 4px;
        border-color: var(--_edge, var(--_backing, var(--_line)));
        font-size: 0.875em;
      }
      p {
        padding-inline: 12px;
      }
      .name {
        flex-shrink: 1000;
        min-width: 4em;
        overflow: hidden;
        font-weight: 700;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .button {
        gap: 6px;
        padding-inline: 10px;
        background: none;
        line-height: 1.1;
      }
    `,
  ];

  protected override render(): unknown {
    const strings = withHandInStrings(this.settings.strings);
    const { stage, name, isNamed, receipts = [] } = this.view.handIn ?? {};
    if (stage === 'practice')
      return html`<div class="panel">
        <p>${strings.practising}</p>
        ${button(strings.backToHomework, () => goTo(this, 'homework'))}
      </div>`;
    const shown = mostUrgent(receipts);
    return html`<div class="panel">
      <p class="name" dir="auto">${name}</p>
      ${shown ? this.#results(shown) : nothing}
      ${isNamed ? nothing : button(strings.changePupil, () => goTo(this, 'name'))}
    </div>`;
  }

  #results({ grade, delivery }: Receipt) {
    const strings = withHandInStrings(this.settings.strings);
    return html`<button
      class="button"
      part="button"
      title=${strings.yourResults}
      @click=${() => goTo(this, 'results')}
    >
      <span class="unseen">${strings.yourResults}</span>
      ${statusMark(delivery)} ${strings.percent(grade)}
      <span class="unseen">${statusText(delivery, strings)}</span>
    </button>`;
  }
}
