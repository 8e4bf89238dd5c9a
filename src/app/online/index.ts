import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import { readAddress } from '../address.js';
import { openEntry } from '../decks/open.js';
import type { Game, Level } from '../games/definition.js';
import { roomLink } from '../links.js';
import type { OpenScreen } from '../screen.js';
import { LinkCard } from '../share/link-card.js';
import type { AppStrings } from '../strings.js';
import { membershipIn } from './membership.js';
import type { Room } from './room.js';
import { ownServer, readServer, socketAt } from './server.js';
import { RoomEntrance, type GuestDeck } from './entrance.js';

// Every game's lobby offers the link to its room.
define({ 'room-entrance': RoomEntrance, 'link-card': LinkCard });

declare global {
  interface HTMLElementTagNameMap {
    'room-entrance': RoomEntrance;
  }
}

/** What is particular to one game's rooms. */
export interface RoomGame {
  readonly game: Game;
  readLevel(query: URLSearchParams): Level | undefined;
  /** What will be played, for the entrance. A guest does not know the level. */
  describe(level: Level | undefined, strings: AppStrings): string | undefined;
  /** Makes the field in which a guest chooses a deck, if guests bring their own. */
  guestDeck?(): GuestDeck;
  render(room: Room): unknown;
}

export interface RoomScreens {
  /** The screen that opens a room for a deck. */
  readonly openEntrance: OpenScreen;
  /** The game in a room, or its entrance for whoever has yet to give a name. */
  readonly openRoom: OpenScreen;
}

export const roomScreens = (rooms: RoomGame): RoomScreens => ({
  async openEntrance({ id = '', query }, app) {
    const [entry, level] = [await openEntry(id, app), rooms.readLevel(query)];
    if (!entry) return undefined;
    return {
      entry,
      render: () =>
        html`<room-entrance .rooms=${rooms} .entry=${entry} .level=${level}></room-entrance>`,
    };
  },

  async openRoom({ id: code, query }, app) {
    if (!code) return undefined;
    const named = query.get('server') ?? undefined;
    const server = readServer(named ?? '') ?? ownServer();
    const membership = membershipIn(code);
    if (!membership) {
      const invited = { code, server, deck: rooms.guestDeck?.() };
      return {
        render: () => html`<room-entrance .rooms=${rooms} .invited=${invited}></room-entrance>`,
      };
    }

    const hosted = readAddress(membership.hosted ?? '');
    const entry = await openEntry(hosted.id ?? '', app);
    const { game } = rooms;
    const room = {
      game,
      membership,
      entry,
      level: rooms.readLevel(hosted.query),
      server,
      socket: socketAt(server, 'rooms', code) + ((membership.isGuest ?? !entry) ? '?guest' : ''),
      invitation: new URL(location.pathname, location.href).href + roomLink(game, code, named),
    };
    return { entry, render: () => rooms.render(room) };
  },
});
