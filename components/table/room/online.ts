import { html } from 'lit';
import type { Deck } from '../../../src/deck/deck.js';
import {
  NO_TABLE,
  type Objection,
  type TableSessionEvent,
  type TableSessionRequest,
  type TableSessionView,
} from '../../../src/play/table.js';
import type { Update } from '../../../src/rules/protocol.js';
import type { Table, TableOptions } from '../../../src/rules/table/types.js';
import { caughtUp } from '../../../src/rules/table/view.js';
import { define } from '../../common/define.js';
import { RoomLink, type RoomHost, type RoomPlayer } from '../../common/room/link.js';
import type { SessionController } from '../../common/session.js';
import { TableRoom } from './panel.js';

define({ 'table-room': TableRoom });

/** Plays a table's session in a room. It loads when `room` is first set. */
export class Online implements RoomPlayer<Table, unknown> {
  readonly game = 'table';
  readonly hasOwnDecks = true;
  readonly onRefused: RoomPlayer<Table, unknown>['onRefused'];
  view: TableSessionView = NO_TABLE;

  readonly #link: RoomLink<Table, unknown>;
  readonly #preload: (deck: Deck) => void;
  #round?: number;

  constructor(host: RoomHost, refuse: (reason: Objection) => void, preload: (deck: Deck) => void) {
    this.#link = new RoomLink<Table, unknown>(host, this);
    this.#preload = preload;
    this.onRefused = (_move, reason) => refuse(reason as Objection);
  }

  /** Throws a `Problem` for as long as the room cannot be played in. */
  open(session: SessionController<Table, unknown>, deck: Deck, options: TableOptions): void {
    this.#link.open(session, { deck, options, players: 2 });
  }

  request(request: TableSessionRequest): void {
    const { remote } = this.#link;
    if (request.type === 'restart') remote?.move({ type: 'ready' });
    else if (request.type !== 'undo')
      remote?.move({ type: 'act', action: request as Table['action'] });
  }

  reset(): void {
    this.#round = undefined;
    this.view = NO_TABLE;
  }

  take(update?: Update<Table>): TableSessionEvent[] {
    const { view = this.view, seat = view.seat, round = this.#round, deck } = update ?? {};
    const isDealt = round !== this.#round;
    const before = isDealt ? NO_TABLE : this.view;
    this.#round = round;
    this.view = { ...caughtUp(before, view), seat, room: this.#link.remote?.view };
    if (deck) this.#preload(deck);
    return isDealt
      ? [{ type: 'start', resumed: view.log.length > 0 }]
      : this.view.log.slice(before.log.length).map((line) => ({ ...line, type: 'change' }));
  }

  render(): unknown {
    return html`<table-room part="room" exportparts="button" ?lobby=${!this.view.seats}
      ><slot name="lobby"></slot
    ></table-room>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'table-room': TableRoom;
  }
}
