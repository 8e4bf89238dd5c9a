import { css, html, nothing } from 'lit';
import type { CardTable } from '../../../components/table/game.js';
import { setMembership } from '../online/membership.js';
import { soundButton } from '../parts/sound-button.js';
import { titleBar } from '../parts/title-bar.js';
import type { OpenEntry } from '../decks/entry.js';
import type { Level } from '../games/definition.js';
import { tableGame } from '../games/table.js';
import { attributes } from '../parts/attributes.js';
import { persistKey } from '../results/records.js';
import { navigate } from '../navigation.js';
import { styles } from '../play/screen.styles.js';
import { shared } from '../styles.js';
import { forgetIfRefused, keepRoom, SEAT_KEY, type Room } from '../online/room.js';
import { PlayFormPart } from '../forms/play-part.js';

/** A card table on the whole screen: for one, or in a room whose lobby offers the link to it. */
export class TableScreen extends PlayFormPart {
  static override styles = [
    shared,
    styles,
    css`
      /* A phone on its side needs its height for the cards. */
      @media (max-height: 480px) {
        .game::part(game) {
          padding-inline-start: calc(var(--_inset) + 48px);
        }
        .bar {
          position: absolute;
          inset-inline-start: var(--_inset);
          flex-direction: column;
          align-items: start;
        }
        .bar div {
          position: absolute;
          clip-path: inset(50%);
        }
      }
    `,
  ];

  static override properties = {
    entry: { attribute: false },
    level: { attribute: false },
    room: { attribute: false },
  };

  declare entry?: OpenEntry;
  declare level?: Level;
  declare room?: Room;

  /** Whether the room has not let the player sit down, as for a deck that is too large. */
  #isRefused = false;

  #follow({ target }: Event) {
    this.#isRefused = !(target as CardTable).view.seats;
    this.requestUpdate();
    if (!this.room) return;
    if (this.#isRefused) void forgetIfRefused(this.room);
    else keepRoom(tableGame, location.hash, this.room.membership);
  }

  #changeDeck() {
    setMembership();
    navigate(location.hash, 'replace');
  }

  protected override render(): unknown {
    const { strings, sound } = this.app;
    const { entry, level = {}, room } = this;
    // A seat keeps the deck that it first brought, whichever is chosen on coming back.
    const title = (room ? undefined : entry?.title) ?? strings.screens.table;
    const change = html`<button class="button" @click=${this.#changeDeck}>
      ${this.strings.otherDeck}
    </button>`;
    return html`
      <div class="stage">
        <card-table
          class="game"
          ${attributes({ room: room?.socket, player: room?.membership.name, 'hand-limit': level['hand-limit'], life: level.life })}
          persist=${room ? SEAT_KEY : persistKey(entry?.id ?? '', level, tableGame)}
          ?sound=${sound}
          .deck=${entry?.deck}
          @table-error=${this.#follow}
          @table-start=${this.#follow}
        >
          <div slot="status">
            ${titleBar(title, strings, nothing, [room && this.#isRefused ? change : nothing, soundButton(this, this.app)])}
          </div>
          ${room ? html`<link-card slot="lobby" .url=${room.invitation} .subject=${strings.screens.table}></link-card>` : nothing}
        </card-table>
      </div>
    `;
  }
}
