import { html, nothing } from 'lit';
import { newSecret } from '../../play/online/seat-token.js';
import { MAX_NAME } from '../../rules/protocol.js';
import type { OpenEntry } from '../decks/entry.js';
import type { Level } from '../games/definition.js';
import { keepRoom, lastRoom } from './last-room.js';
import { setMembership, type Membership } from './membership.js';
import { titleBar } from '../parts/title-bar.js';
import type { RoomGame } from './index.js';
import { prefer, preference } from '../preferences.js';
import { roomLink } from '../links.js';
import { navigate } from '../navigation.js';
import { PlayFormPart } from '../forms/play-part.js';
import { formStyles } from '../forms/styles.js';
import { hasRooms, ownServer, readServer } from './server.js';
import { serverField, typedServer } from './server-field.js';

export interface GuestDeck {
  readonly field: Element;
  /** A link that names the chosen deck. Nothing, if it could not be read. */
  chosen(): Promise<string | undefined>;
}

interface Invitation {
  readonly code: string;
  readonly server: string;
  readonly deck?: GuestDeck;
}

/** Asks for a name, and then opens a room for a deck or enters the room of a link. */
export class RoomEntrance extends PlayFormPart {
  static override styles = formStyles;
  static override properties = {
    rooms: { attribute: false },
    entry: { attribute: false },
    level: { attribute: false },
    invited: { attribute: false },
    needsServer: { state: true },
    failure: { state: true },
  };

  declare rooms: RoomGame;
  /** A host has these two, and a guest has `invited`. */
  declare entry?: OpenEntry;
  declare level?: Level;
  declare invited?: Invitation;
  declare private needsServer?: boolean;
  declare private failure?: string;

  #looking?: Promise<boolean>;

  protected override firstUpdated(): void {
    if (!this.invited)
      this.#looking = hasRooms(ownServer()).then((has) => (this.needsServer = !has));
  }

  async #enter(event: SubmitEvent) {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const name = form.querySelector<HTMLInputElement>('[name=name]')?.value.trim() ?? '';
    prefer('name', name);
    await (this.invited ? this.#join(this.invited, name) : this.#host(name, typedServer(form)));
  }

  async #join({ code, deck }: Invitation, name: string) {
    const hosted = await deck?.chosen();
    if (!this.isConnected || (deck && !hosted)) return;
    const last = lastRoom(this.rooms.game)?.membership;
    // A host who comes back by the link still has the deck to bring.
    const role = !deck && last?.code === code ? last : { hosted, isGuest: true };
    this.#goIn(location.hash, { ...role, code, name });
  }

  async #host(name: string, typed: string) {
    const needsServer = await this.#looking;
    const server = needsServer ? readServer(typed) : undefined;
    if (needsServer && !(server && (await hasRooms(server)))) {
      this.failure = typed && this.strings.noServerAt(typed);
      return;
    }
    if (!this.isConnected) return;
    if (server) prefer('server', server);
    const code = newSecret();
    this.#goIn(roomLink(this.rooms.game, code, server), { code, name, hosted: location.hash });
  }

  #goIn(link: string, membership: Membership) {
    setMembership(membership);
    keepRoom(this.rooms.game, link, membership);
    navigate(link, 'replace');
  }

  protected override render(): unknown {
    const { strings } = this;
    const { entry, invited } = this;
    const game = this.rooms.describe(this.level, strings);
    const detail =
      game && html`<small>${entry && [html`<bdi>${entry.title}</bdi>`, ' · ']}${game}</small>`;
    const serverQuestion = html`
      <p class="caution">${strings.noRoomsHere}</p>
      ${serverField(strings.roomServer)}
    `;
    return html`
      <div class="page">
        ${titleBar(strings.screens.online, strings, detail)}
        <form class="stack panel" @submit=${this.#enter}>
          <label class="field">
            <span>${strings.yourName}</span>
            <input
              name="name"
              required
              maxlength=${MAX_NAME}
              autocomplete="nickname"
              dir="auto"
              value=${preference('name') ?? ''}
            />
          </label>
          ${invited?.deck?.field} ${this.needsServer ? serverQuestion : nothing}
          ${this.failure ? html`<p class="alert" role="alert">${this.failure}</p>` : nothing}
          <button class="button main">${invited ? strings.joinRoom : strings.openRoom}</button>
          <small
            >${invited ? strings.roomIsAt(new URL(invited.server).host) : strings.roomKeeps}</small
          >
        </form>
      </div>
    `;
  }
}
