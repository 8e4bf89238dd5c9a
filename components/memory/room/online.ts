import { html, nothing } from 'lit';
import { sidesOf, type Deck } from '../../../src/deck/deck.js';
import { Problem } from '../../../src/deck/problem.js';
import {
  NO_GAME,
  type MemorySetup,
  type MemoryStart,
  type SessionEvent,
  type SessionRequest,
  type SessionView,
} from '../../../src/play/memory.js';
import { defaultPairs } from '../../../src/rules/memory/memory.js';
import type { Memory } from '../../../src/rules/memory/types.js';
import type { Update } from '../../../src/rules/protocol.js';
import { define } from '../../common/define.js';
import { keyword, type Written } from '../../common/options.js';
import type { RoomHost } from '../../common/room/host.js';
import { RoomLink, type RoomPlayer } from '../../common/room/link.js';
import type { SessionController } from '../../common/session.js';
import type { BoardMedia } from '../media.js';
import { MemoryRoom } from './panel.js';

type Host = RoomHost & { readonly matched?: Written; resume(): void };

define({ 'memory-room': MemoryRoom });

/** Plays a game's session in a room. It loads when `room` first names one. */
export class Online implements RoomPlayer<Memory, MemoryStart> {
  readonly game = 'memory';
  readonly hasOwnDecks = false;
  readonly onRefused: RoomPlayer<Memory, MemoryStart>['onRefused'];
  view: SessionView = NO_GAME;

  readonly #host: Host;
  readonly #link: RoomLink<Memory, MemoryStart>;
  readonly #media: BoardMedia;
  #deck?: Deck;
  #deal?: string;
  #updatedAt = 0;
  #clock?: ReturnType<typeof setTimeout>;

  constructor(host: Host, media: BoardMedia, refuse: (index: number) => void) {
    this.#host = host;
    this.#link = new RoomLink(host, this);
    this.#media = media;
    this.onRefused = (move) => {
      if (move.type === 'act' && move.action.type === 'flip') refuse(move.action.index);
      this.#link.show();
    };
  }

  /** The cards in play, which are the host's. */
  get deck(): Deck | undefined {
    return this.#link.isCurrent ? this.#deck : undefined;
  }

  get #remote() {
    return this.#link.remote;
  }

  /** Throws a `Problem` for as long as the room cannot be played in. */
  open(session: SessionController<Memory, MemoryStart>, deck: Deck, setup: MemorySetup): void {
    const { seats = 2, ...options } = setup.options;
    if (options.opponent ?? options.assignment) throw new Problem('roomAlone');
    const matched = keyword(this.#host.matched) === 'remove' ? 'remove' : undefined;
    const dealt = options.pairs ?? defaultPairs(deck.cards.length);
    this.#link.open(session, { deck, options: { ...options, matched }, players: seats, dealt });
  }

  reset(): void {
    this.#deck = this.#deal = undefined;
  }

  rest(): void {
    clearTimeout(this.#clock);
  }

  request(request: SessionRequest): void {
    if (request.type === 'restart') this.#remote?.move({ type: 'ready' });
    else if (request.type === 'flip' ? Number.isInteger(request.index) : request.type === 'start') {
      this.#remote?.move({ type: 'act', action: request as Memory['action'] });
      this.#link.show();
    }
  }

  render(): unknown {
    if (this.#remote?.problem) return nothing;
    return html`<memory-room
      part="room"
      exportparts="button"
      ?over=${!!this.view.outcome}
      ?lobby=${!this.view.pairs}
      .choose=${this.#link.choose}
      ><slot name="lobby"></slot
    ></memory-room>`;
  }

  take(update?: Update<Memory>): SessionEvent[] {
    const events: SessionEvent[] = [];
    if (update) this.#updatedAt = performance.now();
    // A new connection is told of the deal again.
    const deal = update?.deck && JSON.stringify([update.round, update.deck]);
    if (update?.deck && update.view && deal !== this.#deal) {
      this.#deal = deal;
      this.#deck = update.deck;
      this.#media.load(update.deck.cards.flatMap(sidesOf));
      events.push({ type: 'start', pairs: update.view.pairs, resumed: update.view.flips > 0 });
      void this.#wake();
    }
    this.view = this.#viewNow();
    return [...events, ...(update?.events ?? [])];
  }

  /** A game makes no announcements until its first request, and here another player may move first. */
  async #wake() {
    await this.#host.updateComplete;
    this.#host.resume();
  }

  /** The server sends nothing for a second that passes, so the clock on screen runs here. */
  #viewNow(): SessionView {
    const { update, isLive = false, pending = [] } = this.#remote ?? {};
    const { view = NO_GAME, seat = 0, running } = update ?? {};
    const passed = running ? (performance.now() - this.#updatedAt) / 1000 : 0;
    const seconds = view.seconds + (view.phase === 'playing' ? passed : 0);
    clearTimeout(this.#clock);
    if (running && isLive)
      this.#clock = setTimeout(() => this.#link.show(), 1000 * (1 - (seconds % 1)));
    const asked = pending.flatMap((move) =>
      move.type === 'act' && move.action.type === 'flip' ? move.action.index : [],
    );
    return {
      ...view,
      cards: view.cards.map((card, index) =>
        asked.includes(index) ? { ...card, pending: true } : card,
      ),
      seat,
      seconds,
      secondsLeft: view.secondsLeft && Math.max(0, view.secondsLeft - passed),
      room: this.#remote?.view,
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'memory-room': MemoryRoom;
  }
}
