import { css, html, nothing } from 'lit';
import { base, controls } from '../../common/theme.js';
import { MemoryPart } from '../part.js';
import { newsOf } from './news.js';
import { roomWordsFor } from './strings.js';

/**
 * A room's lobby, and during a game the line that says whose turn it is and who is away.
 *
 * @tag memory-room
 * @attr {boolean} lobby - Whether no game has been dealt yet.
 * @attr {boolean} over - Whether the game has ended.
 * @slot - More for the lobby.
 */
export class MemoryRoom extends MemoryPart {
  static override styles = [
    base,
    controls,
    css`
      :host {
        display: block;
        flex: none;
        min-height: 46px;
      }
      /* Above the veil of a finished game, since a rematch is agreed here. */
      :host([over]) .line {
        position: absolute;
        inset: auto 0 12px;
        z-index: 2;
        max-width: 94%;
      }
      :host([lobby]) {
        flex: 1 1 0;
        min-height: 0;
        overflow: auto;
      }
      .line {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 8px;
        width: fit-content;
        min-height: 46px;
        margin-inline: auto;
        padding-inline: 16px;
        font-size: 0.875em;
        font-weight: 600;
        overflow-wrap: anywhere;

        &:has(button) {
          padding-inline-end: 0;
        }
      }
      .silent {
        opacity: 0;
        pointer-events: none;
      }
      button {
        flex: none;
      }
      .lobby {
        display: grid;
        grid-template-columns: 100%;
        gap: 12px;
        max-width: 440px;
        margin: auto;
      }
      .players {
        display: grid;
        gap: 12px;
        padding: 16px;
        text-align: center;
      }
      ul {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 6px;
        padding: 0;
        list-style: none;
      }
      li {
        padding: 8px 14px;
        border-radius: 18px;
        background: var(--_fill);
        font-weight: 600;
        overflow-wrap: anywhere;
      }
    `,
  ];

  static override properties = { move: { attribute: false } };

  declare move: (type: 'ready' | 'skip') => void;

  protected override render(): unknown {
    const words = roomWordsFor(this.settings.strings);
    const { pairs, names = [], room, seat } = this.view;
    const [text, action, move] = newsOf(this.view, words);
    const news = html`<p role="status">${text}</p>
      ${move ? html`<button class="button main" part="button" @click=${() => this.move(move)}>${action}</button>` : nothing}`;
    if (pairs) return html`<div class="line panel ${text ? '' : 'silent'}">${news}</div>`;
    const player = (name: string, one: number) =>
      html`<li>
        <bdi>${one === seat ? words.yourself(name) : name}</bdi
        >${room?.players[one]?.away ? ` · ${words.awayMark}` : ''}
      </li>`;
    return html`
      <div class="lobby">
        <div class="players panel">
          ${
            names.length
              ? html`<ul aria-label=${words.players}>
                  ${names.map(player)}
                </ul>`
              : nothing
          }
          ${news}
        </div>
        <slot></slot>
      </div>
    `;
  }
}
