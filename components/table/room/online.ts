import { html } from 'lit';
import { safeParse } from 'valibot';
import type { Deck } from '../../../src/deck/deck.js';
import { lasting, readdress } from '../../../src/deck/media.js';
import { hash } from '../../../src/deck/random.js';
import { standardDeck } from '../../../src/deck/standard.js';
import {
  NO_TABLE,
  type Objection,
  type TableSessionEvent,
  type TableSessionRequest,
  type TableSessionView,
} from '../../../src/play/table.js';
import type { Update } from '../../../src/rules/protocol.js';
import { actionSchema } from '../../../src/rules/table/schema.js';
import { asPlayed } from '../../../src/rules/table/setup.js';
import type { Table, TableOptions } from '../../../src/rules/table/types.js';
import { caughtUp } from '../../../src/rules/table/view.js';
import { define } from '../../common/define.js';
import { RoomLink, type RoomHost, type RoomPlayer } from '../../common/room/link.js';
import type { SessionController } from '../../common/session.js';
import { TableRoom } from './panel.js';

define({ 'table-room': TableRoom });

/** Actions that leave every card where it is. */
const STILL = ['look', 'search', 'reveal', 'say', 'swap'];

/** Plays a table's session in a room. It loads when `room` is first set. */
export class Online implements RoomPlayer<Table, unknown> {
  readonly game = 'table';
  readonly hasOwnDecks = true;
  readonly onRefused: RoomPlayer<Table, unknown>['onRefused'];
  view: TableSessionView = NO_TABLE;

  readonly #link: RoomLink<Table, unknown>;
  readonly #preload: (deck: Deck) => void;
  readonly #refuse: (reason: Objection) => void;
  #given?: { readonly given: Deck; readonly deck: Deck; readonly name: string };
  #round?: number;

  constructor(host: RoomHost, refuse: (reason: Objection) => void, preload: (deck: Deck) => void) {
    this.#link = new RoomLink<Table, unknown>(host, this);
    this.#preload = preload;
    this.#refuse = refuse;
    this.onRefused = (_move, reason) => {
      refuse(reason as Objection);
      this.#link.show();
    };
  }

  /** Whether a game is going on in the room that the element names. */
  get isPlaying(): boolean {
    return this.#link.isCurrent && this.view.seats > 0;
  }

  /** Throws a `Problem` for as long as the room cannot be played in. */
  open(session: SessionController<Table, unknown>, deck: Deck, options: TableOptions): void {
    // Only what the table shows is sent, and each card has a name in case its picture is missing.
    if (deck !== this.#given?.given) {
      const played = asPlayed(deck);
      const name = String(hash(JSON.stringify(readdress(played, lasting))));
      this.#given = { given: deck, deck: played, name };
    }
    // A page that has not set its deck yet has not chosen the playing cards.
    const name = deck === standardDeck ? undefined : this.#given.name;
    this.#link.open(session, {
      deck: this.#given.deck,
      name,
      options,
      players: 2,
      mayLackMedia: true,
    });
  }

  request(request: TableSessionRequest): void {
    const { remote } = this.#link;
    // The server would take an action of the wrong shape for a broken page, and hang up.
    const { success, output: action } = safeParse(
      actionSchema,
      request.type === 'undo' ? { type: 'takeBack' } : request,
    );
    if (request.type === 'restart') remote?.move({ type: 'ready' });
    else if (success) remote?.move({ type: 'act', action });
    else this.#refuse('invalid');
    this.#link.show();
  }

  reset(): void {
    this.#round = undefined;
    this.view = NO_TABLE;
  }

  take(update?: Update<Table>): TableSessionEvent[] {
    const { view = this.view, seat = view.seat, round = this.#round, deck } = update ?? {};
    const { remote } = this.#link;
    const isSettling = remote?.pending.some(
      (move) => move.type === 'act' && !STILL.includes(move.action.type),
    );
    const isDealt = round !== this.#round;
    const before = isDealt ? NO_TABLE : this.view;
    this.#round = round;
    this.view = { ...caughtUp(before, view), seat, room: remote?.view, isSettling };
    if (deck) this.#preload(deck);
    return isDealt
      ? [{ type: 'start', resumed: view.log.length > 0 }]
      : this.view.log.slice(before.log.length).map((line) => ({ ...line, type: 'change' }));
  }

  render(): unknown {
    return html`<table-room
      part="room"
      exportparts="button"
      ?lobby=${!this.view.seats}
      .choose=${this.#link.choose}
      ><slot name="lobby"></slot
    ></table-room>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'table-room': TableRoom;
  }
}
