import { html, type ReactiveController, type ReactiveElement } from 'lit';
import type { Deck } from '../../../src/deck/deck.js';
import type { Gift } from '../../../src/play/bring.js';
import { RemotePlay } from '../../../src/play/remote.js';
import { readAddress, type RoomAddress } from '../../../src/play/room-address.js';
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
import { textOf, type Written } from '../../common/options.js';
import type { SessionController } from '../../common/session.js';
import { TableRoom } from './panel.js';

type Host = ReactiveElement & {
  readonly room?: Written;
  readonly player?: Written;
  readonly persist?: string;
};

define({ 'table-room': TableRoom });

/** Plays a table's session in a room. It loads when `room` is first set. */
export class Online implements ReactiveController {
  view: TableSessionView = NO_TABLE;

  readonly #host: Host;
  readonly #refuse: (reason: Objection) => void;
  readonly #preload: (deck: Deck) => void;
  #remote?: RemotePlay<Table>;
  #written?: string;
  #gift?: Gift;
  #round?: number;
  #publish?: (events: readonly TableSessionEvent[]) => void;

  constructor(host: Host, refuse: (reason: Objection) => void, preload: (deck: Deck) => void) {
    this.#host = host;
    this.#refuse = refuse;
    this.#preload = preload;
    host.addController(this);
  }

  get #isCurrent() {
    return textOf(this.#host.room) === this.#written;
  }

  /** Throws a `Problem` for as long as the room cannot be played in. */
  open(session: SessionController<Table, unknown>, deck: Deck, options: TableOptions): void {
    const written = textOf(this.#host.room);
    const room = readAddress(written);
    const before = this.#gift?.deck;
    const gift = (this.#gift = { deck, options, players: 2 });
    if (this.#isCurrent && deck !== before && JSON.stringify(deck) !== JSON.stringify(before)) {
      // A room that refused one deck may take another.
      if (this.#remote?.problem) this.#enter(room, gift);
      this.#remote?.changeDeck();
    }
    session.open(this, { room: written }, (publish) => {
      this.#publish = publish;
      this.#written = written;
      this.#enter(room, gift);
      return this;
    });
    if (this.#remote?.problem) throw this.#remote.problem;
  }

  #enter(room: RoomAddress, first: Gift) {
    if (this.#remote) this.#remote.wanted = false;
    this.#round = undefined;
    const remote: RemotePlay<Table> = new RemotePlay<Table>(room, {
      game: 'table',
      name: textOf(this.#host.player),
      persist: this.#host.persist,
      gift: () => this.#gift ?? first,
      onChange: (update) => remote === this.#remote && this.#show(update),
      onRefused: (_move, reason) => this.#refuse(reason as Objection),
    });
    this.#remote = remote;
    this.view = NO_TABLE;
    this.#watch();
    this.#show();
  }

  request(request: TableSessionRequest): void {
    if (request.type === 'restart') this.#remote?.move({ type: 'ready' });
    else if (request.type !== 'undo')
      this.#remote?.move({ type: 'act', action: request as Table['action'] });
  }

  render(): unknown {
    return html`<table-room part="room" exportparts="button" ?lobby=${!this.view.seats}
      ><slot name="lobby"></slot
    ></table-room>`;
  }

  #show(update?: Update<Table>) {
    const events: TableSessionEvent[] = [];
    const { view = this.view, seat = view.seat, round = this.#round, deck } = update ?? {};
    const isDealt = round !== this.#round;
    this.#round = round;
    if (isDealt) events.push({ type: 'start', resumed: view.log.length > 0 });
    if (deck) this.#preload(deck);

    const before = isDealt ? NO_TABLE : this.view;
    const whole = caughtUp(before, view);
    const added = isDealt ? [] : whole.log.slice(before.log.length);
    events.push(...added.map((line) => ({ ...line, type: 'change' as const })));
    this.view = { ...whole, seat, room: this.#remote?.view };
    if (this.#isCurrent) this.#publish?.(events);
  }

  #watch() {
    if (this.#remote) this.#remote.wanted = this.#host.isConnected && this.#isCurrent;
  }

  hostConnected(): void {
    this.#watch();
  }

  hostDisconnected(): void {
    this.#watch();
  }

  hostUpdated(): void {
    this.#watch();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'table-room': TableRoom;
  }
}
