import { css, html, nothing } from 'lit';
import type { Question } from '../../../src/rules/table/types.js';
import { button } from '../../common/button.js';
import type { Choice } from '../../common/room/news.js';
import { roomPanel } from '../../common/room/panel.js';
import { styles } from '../../common/room/panel.styles.js';
import { withRoomStrings } from '../../common/room/strings.js';
import { base, controls } from '../../common/theme.js';
import { hasSideboard } from '../has-sideboard.js';
import { TablePart } from '../part.js';
import { playerName } from '../describe.js';
import { narrate } from '../narrate.js';

/**
 * A room's lobby, and during a game the line that says who is away, has conceded, wants a rematch or
 * asks to undo.
 *
 * @tag table-room
 * @attr {boolean} lobby - Whether no game has been dealt yet.
 * @slot - More for the lobby.
 */
export class TableRoom extends TablePart {
  static override styles = [
    base,
    controls,
    styles,
    css`
      :host(:not([lobby])) {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 4px 8px;
        min-height: 0;
      }
      .line {
        margin-inline: 0;

        &:not(:has(button)) {
          min-height: 32px;
        }
      }
      .button.panel {
        padding-inline: 14px;
        font-size: 0.875em;
      }
      .silent {
        position: absolute;
      }
      .question {
        flex-wrap: wrap;
        gap: 0 4px;

        .button {
          padding-inline: 14px;
        }
        p {
          flex: 1 1 8em;
        }
      }
    `,
  ];

  static override properties = { choose: { attribute: false } };

  declare choose: (choice: Choice) => void;

  protected override render(): unknown {
    const { view } = this;
    const { strings } = this.settings;
    const { room, seat, seats, conceded, asking } = view;
    const names = room?.players.map((_, one) => playerName(view, one, strings)) ?? [];
    const isOver = conceded !== undefined;
    const otherwise = isOver
      ? ([strings.gaveUp(names[conceded] ?? ''), strings.rematch, ['ready']] as const)
      : ([''] as const);
    const status = { room, names, seat, isDealt: seats > 0, isOver, canSkip: false, otherwise };
    const openSideboard = this.asks({ type: 'open', sheet: 'sideboard' });
    return html`
      ${roomPanel(status, withRoomStrings(strings), this.choose)}
      ${isOver && hasSideboard(this.settings) ? button(strings.sideboard, openSideboard, 'panel') : nothing}
      ${asking && room?.isLive ? this.#question(asking) : nothing}
    `;
  }

  /** The announcer speaks the question, as it does every line of the log. */
  #question({ seat, line }: Question) {
    const { view } = this;
    const { strings } = this.settings;
    const asked = { seat, action: 'ask', value: line, number: line } as const;
    const answer = (agrees: boolean) => this.asks({ type: 'answer', agrees, line });
    const answers = html`${button(strings.refuse, answer(false))}
    ${button(withRoomStrings(strings).agree, answer(true), 'main')}`;
    return html`<div class="line question panel">
      <p>${narrate(asked, view, strings)}</p>
      ${view.seat === 1 - seat ? answers : nothing}
    </div>`;
  }
}
