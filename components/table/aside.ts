import { css, html } from 'lit';
import { base } from '../common/theme.js';
import { darkColumn } from './dark.styles.js';
import { TablePart } from './part.js';
import { cardOn } from './spots.js';

const LINES = 30;

/**
 * The column beside a large table: the card that is selected or was last named, and the end of the log.
 *
 * @tag table-aside
 */
export class TableAside extends TablePart {
  static override styles = [
    base,
    darkColumn,
    css`
      :host {
        grid-template: 48% minmax(0, 1fr) / 100%;
        gap: 12px;
        padding: 16px;
        border: 1px solid var(--_line);
        border-start-end-radius: 24px;
        border-end-end-radius: 24px;
        background: var(--_surface);
      }
    `,
  ];

  protected override render(): unknown {
    const { view } = this;
    const { selected } = this.settings;
    const card = selected && cardOn(view, selected);
    const face = card?.face ?? view.log.findLast((line) => line.card)?.card?.face;
    return html`
      <table-card exportparts="card" .card=${{ face }} .back=${view.you.back}></table-card>
      <table-log exportparts="button" .most=${LINES}></table-log>
    `;
  }
}
