import { css, html, type ReactiveController } from 'lit';
import type { Deck } from '../../../src/deck/deck.js';
import {
  NO_GAME,
  type MemoryStart,
  type SessionEvent,
  type SessionRequest,
  type SessionView,
} from '../../../src/play/memory.js';
import { PupilPlay } from '../../../src/play/race/pupil.js';
import { RaceSeat } from '../../../src/play/race/seat.js';
import { raceAddressIn } from '../../../src/play/online/address.js';
import type { Memory } from '../../../src/rules/memory/types.js';
import { adopt } from '../../common/adopt.js';
import { define } from '../../common/define.js';
import { Lazy } from '../../common/lazy.js';
import { textOf } from '../../common/options.js';
import { placeOf, type RoomHost } from '../../common/room/host.js';
import type { SessionController } from '../../common/session.js';
import { focusStage } from '../focus-stage.js';
import type { BoardMedia } from '../media.js';
import { annotated } from './annotate.js';
import { MemoryRacerBar } from './bar.js';
import { MemoryRacerLobby } from './lobby.js';
import type { RacerRequest } from './request.js';
import { withRacerStrings } from './strings.js';

type Host = RoomHost & { resume(): void };

define({ 'memory-racer-bar': MemoryRacerBar, 'memory-racer-lobby': MemoryRacerLobby });

/** For the game's own shadow root. */
const styles = css`
  [part='game']:has(> :is(memory-racer-bar, memory-racer-lobby)) memory-status,
  memory-racer-lobby ~ :is(memory-board, .notes, .curtain:not(:has(button))) {
    display: none;
  }
  /* The button that opens the result is of no use under it. */
  memory-racer-bar:has(~ * > memory-result) {
    --_review: hidden;
  }
  /* A wrong pair's wait. */
  memory-racer-bar.waits ~ memory-board {
    opacity: 0.6;
    transition: opacity 0.2s;
  }
`;

/** After this many milliseconds out of sight, a phone may have slept, and its socket and clock with it. */
const NAP = 10_000;

/** Plays a game's session as a pupil in a race, for as long as `room` names one. */
export class Racing implements ReactiveController {
  readonly #host: Host;
  readonly #media: BoardMedia;
  readonly #refuse: (index: number) => void;
  readonly #result: Lazy<unknown>;
  #address?: string;
  #seat?: RaceSeat;
  #play?: PupilPlay;
  #publish?: (events: readonly SessionEvent[]) => void;
  #credited: Deck['cards'] = [];
  /** The game's sentence for its latest problem. */
  #error?: string;
  #hiddenAt = Infinity;
  #hadFocus = false;
  #stage?: string;

  constructor(host: Host, media: BoardMedia, refuse: (index: number) => void) {
    this.#host = host;
    this.#media = media;
    this.#refuse = refuse;
    this.#result = new Lazy(host, () => import('../result.define.js'));
    host.addEventListener('flipdeck-racer', (event) => {
      event.stopPropagation();
      this.#answer(event.detail);
    });
    host.addEventListener('memory-error', ({ detail }) => {
      this.#error = detail.message;
      host.requestUpdate();
    });
    host.addController(this);
  }

  /** The address of the race that `room` names, if it names one. */
  get address(): string | undefined {
    return raceAddressIn(textOf(this.#host.room));
  }

  /** The deck's look. Its pairs are never known here, so it lists only the faces that have a credit to show. */
  get deck(): Deck {
    const { title, back, theme } = this.#play?.channel.update?.race ?? {};
    return { version: 1, title, back, theme, cards: this.#credited };
  }

  get view(): SessionView {
    return this.#play?.view ?? NO_GAME;
  }

  /** Throws a `Problem` for as long as the pupil is not let in. */
  open(session: SessionController<Memory, MemoryStart>, address: string): void {
    adopt(this.#host, styles.styleSheet);
    session.open(this, { race: address }, (publish) => {
      this.#hold(false);
      this.#publish = publish;
      this.#address = address;
      this.#seat = new RaceSeat(address, textOf(this.#host.player), placeOf(this.#host));
      this.#enter();
      return this;
    });
    // The pupil waits anyway, and the result must not depend on the network.
    if (this.view.race) this.#result.need();
    if (this.#play?.problem) throw this.#play.problem;
  }

  request(request: SessionRequest): void {
    if (request.type === 'flip') this.#play?.flip(request.index);
  }

  readonly annotate = annotated;
  readonly strings = withRacerStrings;

  render(): unknown {
    const { pairs, race } = this.view;
    const problem = this.#play?.problem;
    if (pairs)
      return html`<memory-racer-bar
        part="room"
        exportparts="figures,logo,button"
        class=${race?.wait ? 'waits' : ''}
      ></memory-racer-bar>`;
    const isDismissed = problem?.cause[0] === 'raceDismissed';
    return html`<memory-racer-lobby
      part="room"
      exportparts="logo,message,button"
      .refusal=${problem && { message: this.#error, isDismissed }}
      .candidates=${this.#play ? undefined : this.#seat?.candidates}
      ><slot name=${problem ? 'refused' : 'lobby'}></slot
    ></memory-racer-lobby>`;
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#onVisibility);
    this.#follow();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#onVisibility);
    this.#follow();
  }

  hostUpdate(): void {
    this.#hadFocus = (this.#host.getRootNode() as Document).activeElement === this.#host;
  }

  hostUpdated(): void {
    this.#follow();
    const { cards, race, room } = this.view;
    const play = this.#play;
    const stage = [
      !!play,
      !!play?.problem,
      room?.isElsewhere,
      race?.needsName,
      cards.length,
    ].join();
    if (stage !== this.#stage && this.address) void this.#arrive(this.#hadFocus);
    this.#stage = stage;
    if (play) play.player = textOf(this.#host.player);
  }

  #enter() {
    const [host, seat, address] = [this.#host, this.#seat, this.#address];
    if (this.#play) this.#play.wanted = false;
    this.#play = undefined;
    if (!seat?.id || !address) return;
    const play: PupilPlay = new PupilPlay(address, {
      seat: seat.id,
      name: textOf(host.player),
      onRefused: this.#refuse,
      onBoard: (faces) => {
        this.#credited = faces.flatMap((face) => (face.credit ? { face } : []));
        this.#media.load(faces);
      },
      onChange: (events) => {
        if (play !== this.#play || address !== this.address) return;
        if (play.view.race) seat.you = play.view.race.you;
        this.#publish?.(events);
      },
    });
    this.#play = play;
    this.#follow();
  }

  #answer(request: RacerRequest) {
    if (request.type === 'name') this.#play?.name(request.name);
    else if (request.type === 'reclaim') this.#play?.channel.reclaim();
    else {
      this.#seat?.take(request.known);
      this.#enter();
    }
    this.#host.requestUpdate();
  }

  #follow() {
    this.#hold(this.#host.isConnected && this.#address === this.address);
  }

  #hold(isWanted: boolean) {
    if (this.#play) this.#play.wanted = isWanted;
    if (this.#play?.channel.isElsewhere) this.#seat?.yield();
    else if (this.#seat) this.#seat.held = isWanted;
  }

  readonly #onVisibility = () => {
    if (!document.hidden && Date.now() - this.#hiddenAt > NAP && !this.#play?.channel.problem)
      this.#play?.reconnect();
    this.#hiddenAt = document.hidden ? Date.now() : Infinity;
  };

  /** Moves the focus at each new stage, since the control that had it may have gone. */
  async #arrive(hadFocus: boolean) {
    await this.#host.updateComplete;
    // A game makes no announcements until its first request, and here the teacher starts it.
    if (this.address) this.#host.resume();
    if (hadFocus) await focusStage(this.#host, 'memory-racer-lobby');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'memory-racer-bar': MemoryRacerBar;
    'memory-racer-lobby': MemoryRacerLobby;
  }
}
