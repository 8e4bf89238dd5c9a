import { css, html, nothing } from 'lit';
import { icon } from '../../../components/common/icons.js';
import type { CardTable } from '../../../components/table/game.js';
import { membershipIn, setMembership } from '../online/membership.js';
import { soundButton } from '../parts/sound-button.js';
import { titleBar } from '../parts/title-bar.js';
import type { OpenEntry } from '../decks/entry.js';
import type { Level } from '../games/definition.js';
import { tableGame } from '../games/table.js';
import { attributes } from '../parts/attributes.js';
import { persistKey } from '../results/records.js';
import { openEntry } from '../decks/open.js';
import { levelName } from '../games/level.js';
import { sheet, sheetStyles, showSheet } from '../parts/sheet.js';
import { styles } from '../play/screen.styles.js';
import { shared } from '../styles.js';
import { forgetIfRefused, SEAT_KEY, type Room } from '../online/room.js';
import { SWAP } from '../forms/icons.js';
import { PlayFormPart } from '../forms/play-part.js';
import { keepRoom } from '../online/last-room.js';
import { tableLink } from './setup.js';

/** A card table on the whole screen: for one, or in a room whose lobby offers the link to it. */
export class TableScreen extends PlayFormPart {
  static override styles = [
    shared,
    sheetStyles,
    styles,
    css`
      .picker {
        padding: 12px;
      }
      .change {
        padding-inline: 14px;
        color: inherit;
        font-size: 0.875rem;
      }
      @media (min-height: 481px) {
        .change svg {
          display: none;
        }
      }
      /* A phone on its side needs its height for the cards. */
      @media (max-height: 480px) {
        .game::part(game) {
          padding-inline-start: calc(var(--_inset) + 48px);
        }
        .stage .bar {
          position: absolute;
          inset-inline-start: var(--_inset);
          flex-direction: column;
          align-items: start;
        }
        .change {
          width: 44px;
          padding: 0;
        }
        .bar div,
        .change span {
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
    changed: { state: true },
    isChoosing: { state: true },
    isDuelling: { state: true },
  };

  declare entry?: OpenEntry;
  declare level?: Level;
  declare room?: Room;

  /** A deck that was chosen here, in place of the one that the player came with. */
  declare private changed?: OpenEntry;
  declare private isChoosing?: boolean;
  declare private isDuelling?: boolean;

  #follow({ target, type }: Event) {
    const { seats, phase } = (target as CardTable).view;
    this.isDuelling = phase === 'playing';
    if (!this.room || type === 'table-change') return;
    // The room has not let the player sit down, as for a deck that is too large.
    if (!seats) void forgetIfRefused(this.room);
    else this.#keep(this.room);
  }

  #keep({ membership }: Room) {
    keepRoom(tableGame, location.hash, membershipIn(membership.code) ?? membership);
  }

  async #openPicker() {
    this.isChoosing = true;
    await showSheet(this);
  }

  async #changeDeck(room: Room) {
    const id = await this.renderRoot.querySelector('deck-picker')?.chosen();
    const entry = id && (await openEntry(id, this.app));
    if (!entry || !this.isConnected) return;
    // So that a reload comes back with this deck.
    setMembership({ ...room.membership, hosted: tableLink(id, levelName(this.level ?? {})) });
    this.#keep(room);
    this.changed = entry;
    this.renderRoot.querySelector('dialog')?.close();
  }

  #picker(room: Room) {
    const { strings } = this;
    const content = html`
      <div class="picker panel">
        <deck-picker .wanted=${(this.changed ?? this.entry)?.id}></deck-picker>
      </div>
      <button class="button main" @click=${() => this.#changeDeck(room)}>${strings.useDeck}</button>
    `;
    return sheet(strings.otherDeck, strings, content, () => (this.isChoosing = false));
  }

  protected override render(): unknown {
    const { strings, sound } = this.app;
    const { level = {}, room } = this;
    const entry = this.changed ?? this.entry;
    // A duel that is under way keeps its deck, whichever is chosen on coming back.
    const title = (room && this.isDuelling ? undefined : entry?.title) ?? strings.screens.table;
    const change = html`<button
      class="button change"
      aria-haspopup="dialog"
      @click=${this.#openPicker}
    >
      ${icon(SWAP)}<span>${this.strings.otherDeck}</span>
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
          @table-change=${this.#follow}
        >
          <div slot="status">
            ${titleBar(title, strings, nothing, [room && !this.isDuelling ? change : nothing, soundButton(this, this.app)])}
          </div>
          ${room ? html`<link-card slot="lobby" .url=${room.invitation} .subject=${strings.screens.table}></link-card>` : nothing}
        </card-table>
      </div>
      ${room && this.isChoosing ? this.#picker(room) : nothing}
    `;
  }
}
