import { css, html, nothing } from 'lit';
import type { Card } from '../../src/deck/deck.js';
import type { StartPile } from '../../src/rules/table/types.js';
import { START_PILES } from '../../src/rules/table/zones.js';
import { icon } from '../common/icons.js';
import { base, controls } from '../common/theme.js';
import { cardName } from './describe.js';
import { TablePart } from './part.js';

const [LEFT, RIGHT] = ['M14 6l-6 6 6 6', 'M10 6l6 6-6 6'];

/**
 * Swaps cards between a player's sideboard and their deck or extra deck, for the next game. Every
 * card keeps its row, so that nothing moves under a finger that taps twice.
 *
 * @tag table-sideboard
 */
export class TableSideboard extends TablePart {
  static override styles = [
    base,
    controls,
    css`
      :host {
        display: flex;
        flex: 1 1 auto;
        flex-direction: column;
        gap: 8px;
        min-height: 0;
        font-size: 0.875em;
      }
      p {
        padding-inline: 8px;
      }
      [role='status'] {
        font-weight: 600;
      }
      .rows {
        overflow: auto;
      }
      table {
        width: 100%;
        border-collapse: collapse;
      }
      th {
        font-weight: 400;
      }
      thead th {
        position: sticky;
        top: 0;
        z-index: 1;
        padding-inline: 2px;
        background: var(--_surface);
        font-size: 0.875em;
        font-weight: 600;
      }
      tbody tr {
        border-top: 1px solid var(--_line);
      }
      tbody th {
        padding-inline: 8px;
        text-align: start;
        overflow-wrap: anywhere;
      }
      td {
        width: 64px;
        padding: 3px 2px;
      }
      .button {
        gap: 0;
        width: 100%;
        padding: 0;
        font-variant-numeric: tabular-nums;
      }
      [aria-disabled='true'] {
        background: none;
        color: inherit;
        font-weight: 400;

        svg {
          visibility: hidden;
        }
      }
      svg:dir(rtl) {
        scale: -1 1;
      }
    `,
  ];

  protected override render(): unknown {
    const { starts } = this.view.you;
    const { strings, list = [] } = this.settings;
    const sizes = START_PILES.map((_, pile) =>
      starts.reduce((sum, counts) => sum + (counts[pile] ?? 0), 0),
    );
    const piles = START_PILES.filter((name) => name !== 'extra' || this.#hasExtra);
    const totals = piles.map((name, pile) => `${strings[name]} ${sizes[pile] ?? 0}`);
    return html`
      <p>${strings.forNextGame}</p>
      <p role="status">${totals.join(' · ')}</p>
      <div class="rows">
        <table>
          <thead>
            <tr>
              <th scope="col">${strings.name}</th>
              ${piles.map((name) => html`<th scope="col">${strings[name]}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${list.map((card, index) => this.#row(card, index, piles))}
          </tbody>
        </table>
      </div>
    `;
  }

  get #hasExtra() {
    return !!this.settings.list?.some(({ pile }) => pile === 'extra');
  }

  #row(card: Card, index: number, piles: readonly StartPile[]) {
    const { strings } = this.settings;
    const counts = this.view.you.starts[index] ?? [];
    const name = cardName(card);
    /** A card leaves the sideboard for the pile that it was written in, or else for the deck. */
    const home = card.pile === 'extra' ? 'extra' : 'deck';
    const cell = (from: StartPile, pile: number) => {
      const count = counts[pile] ?? 0;
      const to = from === 'sideboard' ? home : 'sideboard';
      if (from !== home && to !== home) return html`<td></td>`;
      const goesLeft = piles.indexOf(to) < pile;
      return html`<td>
        <button
          class="button"
          part="button"
          aria-label="${count}, ${strings.moveTo(name, strings[to])}"
          aria-disabled=${!count}
          @click=${count ? this.asks({ type: 'swap', card: index, from, to }) : nothing}
        >
          ${goesLeft ? [icon(LEFT), count] : [count, icon(RIGHT)]}
        </button>
      </td>`;
    };
    return html`<tr>
      <th scope="row"><bdi>${name}</bdi></th>
      ${piles.map(cell)}
    </tr>`;
  }
}
