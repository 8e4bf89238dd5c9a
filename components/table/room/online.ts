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
import { dealtMark, markOf, startsAfter } from '../../../src/rules/table/next-deck.js';
import { actionSchema } from '../../../src/rules/table/schema.js';
import { asPlayed, startsOf } from '../../../src/rules/table/setup.js';
import type { Table, TableOptions, TableView } from '../../../src/rules/table/types.js';
import { caughtUp } from '../../../src/rules/table/view.js';
import { define } from '../../common/define.js';
import type { RoomHost } from '../../common/room/host.js';
import { RoomLink, type RoomPlayer } from '../../common/room/link.js';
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
  #given?: {
    readonly given: Deck;
    readonly deck: Deck;
    readonly name: string;
    readonly mark: number;
  };
  #round?: number;
  /** The view as the room has told it, and the player's own list in this game. */
  #told: TableView = NO_TABLE;
  #dealt?: { readonly deck: Deck; readonly mark: number };
  /** What the room calls the deck that it will deal this player next. */
  #deckName?: string;
  /** The list that the sideboard shows. */
  #listed?: Deck;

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
      this.#given = { given: deck, deck: played, name, mark: markOf(played) };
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

  /** Another deck than the one in play, once the room has taken it for the next game. */
  get #next() {
    const given = this.#given;
    const isOther = given && this.#dealt && given.mark !== this.#dealt.mark;
    return isOther && given.name === this.#deckName ? given : undefined;
  }

  /** A request as the room takes it. */
  #asAction(request: TableSessionRequest) {
    if (request.type === 'undo') return { type: 'takeBack' };
    const next = this.#next;
    if (request.type !== 'swap' || !next) return request;
    return { ...request, next: { mark: next.mark, written: startsOf(next.deck)[request.card] } };
  }

  request(request: TableSessionRequest): void {
    const { remote } = this.#link;
    // The server would take an action of the wrong shape for a broken page, and hang up.
    const { success, output: action } = safeParse(actionSchema, this.#asAction(request));
    if (request.type === 'restart') remote?.move({ type: 'ready' });
    else if (success) remote?.move({ type: 'act', action });
    else this.#refuse('invalid');
    this.#link.show();
  }

  reset(): void {
    this.#round = this.#dealt = this.#deckName = this.#listed = undefined;
    this.view = this.#told = NO_TABLE;
  }

  take(update?: Update<Table>): TableSessionEvent[] {
    const { view = this.#told, seat = view.seat, round = this.#round, deck } = update ?? {};
    const { remote } = this.#link;
    const isSettling = remote?.pending.some(
      (move) => move.type === 'act' && !STILL.includes(move.action.type),
    );
    const isDealt = round !== this.#round;
    const before = isDealt ? NO_TABLE : this.#told;
    this.#round = round;
    this.#told = { ...caughtUp(before, view), seat };
    if (update) this.#deckName = update.deckName;
    if (isDealt) this.#dealt = undefined;
    if (deck) this.#dealt = { deck, mark: dealtMark(deck, this.#told.you.starts) };
    this.view = { ...this.#told, you: this.#ownSide(), room: remote?.view, isSettling };
    return isDealt
      ? [{ type: 'start', resumed: view.log.length > 0 }]
      : this.view.log.slice(before.log.length).map((line) => ({ ...line, type: 'change' }));
  }

  /** Swaps are for the next game, so the sideboard goes by the deck that will be dealt. */
  #ownSide() {
    const { you } = this.#told;
    const next = this.#next?.deck;
    const listed = next ?? this.#dealt?.deck;
    if (listed && listed !== this.#listed) this.#preload(listed);
    this.#listed = listed;
    return next ? { ...you, starts: startsAfter(next, you.nextDeck) } : you;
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
