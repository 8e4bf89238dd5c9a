import { css, html } from 'lit';
import type { Receipt } from '../../../src/play/hand-in/receipts.js';
import { button } from '../../common/button.js';
import { onEscape } from '../../common/escape.js';
import { base, controls } from '../../common/theme.js';
import { MemoryPart } from '../part.js';
import { goTo } from './request.js';
import { sheetStyles } from './sheet.styles.js';
import { withHandInStrings } from './strings.js';

/** All of a pupil's finished attempts, each with its grade and what has become of it. */
export class MemoryReceipts extends MemoryPart {
  static override styles = [
    base,
    controls,
    sheetStyles,
    css`
      ol {
        display: grid;
        grid-template-columns: 100%;
        gap: 12px;
        padding: 0;
        list-style: none;
      }
      li > p {
        display: flex;
        align-items: baseline;
        justify-content: space-between;
        gap: 8px;
        padding: 0 8px 4px;
      }
    `,
  ];

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('section')?.focus(options);
  }

  protected override render(): unknown {
    const strings = withHandInStrings(this.settings.strings);
    const dates = new Intl.DateTimeFormat(strings.lang, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const back = () => goTo(this, 'homework');
    const row = (receipt: Receipt) => html`
      <li>
        <p>
          <b><span class="unseen">${strings.grade} </span>${strings.percent(receipt.grade)}</b>
          <small>${dates.format(receipt.date)}</small>
        </p>
        <memory-receipt exportparts="button" .receipt=${receipt}></memory-receipt>
      </li>
    `;
    return html`
      <section class="sheet panel" tabindex="-1" aria-labelledby="title" @keydown=${onEscape(back)}>
        <h2 id="title" class="title">${strings.yourResults}</h2>
        <ol>
          ${this.view.handIn?.receipts.map(row)}
        </ol>
        ${button(strings.backToHomework, back)}
      </section>
    `;
  }
}
