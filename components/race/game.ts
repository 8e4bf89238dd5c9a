import { html, LitElement, nothing } from 'lit';
import type { Deck, DeckInput } from '../../src/deck/deck.js';
import { isRunning } from '../../src/rules/race/phase.js';
import { button } from '../common/button.js';
import { toggleFullScreen } from '../common/full-screen.js';
import { GameController } from '../common/game-controller.js';
import { gameStyles } from '../common/game.styles.js';
import { numeric } from '../common/options.js';
import { phrase } from '../common/phrase.js';
import { bottomBar, topBar } from './bars.js';
import { config } from './config.js';
import type { RaceRequest } from './context.js';
import { styles } from './game.styles.js';
import { Hosting } from './hosting.js';
import { styles as lobbyStyles } from './lobby.styles.js';
import { narrate, scene } from './scene.js';
import { Sheets } from './sheet.js';
import { styles as sheetStyles } from './sheet.styles.js';
import type { RaceStrings } from './strings.js';
import type { RaceView } from './view.js';
import { WakeLock } from './wake-lock.js';

/** Milliseconds until the winner is on the podium. */
const CONFETTI_DELAY = 900;

/**
 * The host's screen of a [live race](race.md), for a projector. The deck is the `deck` property, or
 * else `src`, child content or built-in emoji. A change of the deck or an option counts from the next start.
 *
 * @tag memory-race
 * @attr {string} room
 * @attr {string} src
 * @attr {string} pairs
 * @attr {string} total
 * @attr {string} time-limit
 * @attr {string} teams
 * @attr {boolean} names
 * @attr {string} persist
 * @attr {string} lang - The language of the controls and the nicknames. Unset, it is the nearest `lang`.
 * @slot status - Stands before the title.
 * @slot actions - Adds to the teacher's buttons.
 * @fires race-start - A round begins, or the page returns to one: `{ round, resumed }`.
 * @fires race-change - Something in `view` has changed, other than the clock: `{ phase, players }`.
 * @fires race-end - A round has ended, or the page returns to its podium: `{ id, results, pairs }`. `results` is `[{ name, grade, missed, seconds, at }]`, as for homework, and `id` names the round.
 * @fires race-error - The deck, an option or the address is wrong, the server has refused, or a part could not be loaded: `{ message }`, which the element also shows.
 * @csspart game - The box around all that follows, with the background.
 * @csspart stage - All but a dialog and a warning, with the padding.
 * @csspart title - The deck's title.
 * @csspart logo - The logo of the deck's theme.
 * @csspart code - The QR code.
 * @csspart address - Where pupils type the PIN.
 * @csspart pin - The PIN.
 * @csspart player - A pupil in the lobby or the list.
 * @csspart countdown - The seconds before a round.
 * @csspart clock - The time, or what is left of it.
 * @csspart leader - A leader's lane.
 * @csspart team - The team in front.
 * @csspart progress - The class's shared progress.
 * @csspart podium - The winners.
 * @csspart hardest - The hardest pairs.
 * @csspart controls - The teacher's buttons.
 * @csspart button - Every button but the pupils.
 * @csspart dialog - A question, or the list of pupils.
 * @csspart message - The loading or error message.
 * @csspart warning - What is wrong with a race that goes on all the same.
 * @cssprop --flipdeck-accent - The lanes, the main button and the background's tint. It can be any colour.
 * @cssprop --flipdeck-font - The font family.
 */
export class MemoryRace extends LitElement {
  static override styles = [gameStyles, styles, lobbyStyles, sheetStyles];
  static override properties = {
    room: {},
    src: {},
    pairs: { converter: numeric, reflect: true },
    total: { converter: numeric, reflect: true },
    timeLimit: { attribute: 'time-limit', converter: numeric },
    teams: { converter: numeric, reflect: true },
    names: { type: Boolean },
    persist: {},
    deck: { attribute: false },
    strings: { attribute: false },
  };

  /** The race's address, `ws(s)://HOST/races/CODE`. The first page to name a code is its host. */
  declare room?: string;
  /** The address of a deck: JSON, a list, a spreadsheet or a zip of pictures. */
  declare src?: string;
  /** The pairs on a pupil's board, 2 to 100. Unset, the deck's size decides. */
  declare pairs?: number;
  /** The pairs in a round, 2 to 200, drawn anew for each. Unset, it is the whole deck, up to 200. */
  declare total?: number;
  /** Seconds for a round. Unset, it lasts until all are done. */
  declare timeLimit?: number;
  /** How many teams to make, 2 to 4. */
  declare teams?: number;
  /** Asks each pupil for a name, in place of an animal's. */
  declare names: boolean;
  /** A key under which this browser stays the host after the tab has closed. Without it, the tab is the host. */
  declare persist?: string;
  /** The page's own strings, in place of any of the race's. */
  declare strings?: Partial<RaceStrings>;

  readonly #game = new GameController(this, config, {
    onRequest: (request) => this.#request(request),
    updateNow: () => this.performUpdate(),
  });
  readonly #hosting = new Hosting(this);
  readonly #sheets = new Sheets(this);
  #narrated?: string;

  constructor() {
    super();
    this.names = false;
    // Nobody touches the teacher's laptop for the minutes of a round.
    new WakeLock(this, () => isRunning(this.view));
    this.addEventListener('fullscreenchange', () => this.requestUpdate());
  }

  /** The whole deck, whatever its source, with faces as objects. */
  get deck(): Deck | undefined {
    return this.#game.deck;
  }

  set deck(deck: DeckInput | null | undefined) {
    this.#game.deck = deck;
  }

  /**
   * All that the host knows.
   *
   * - `phase`: `waiting` for the server, `lobby`, `countdown`, `playing`, `ended` or `closed`
   * - `pin`, and `entrance`: `{ link, address }`, which are what the QR code holds and where the PIN is typed
   * - `players`: `[{ name, found, away, animal, team? }]`, in the order of joining
   * - `total`: the pairs that each has to find
   * - `round`, `teams`, `locked`, `seconds`, and with a time limit `secondsLeft`
   * - `report`: what `race-end` gave, while the phase is `ended`
   * - `isLive`: whether the server is connected
   */
  get view(): RaceView {
    return this.#game.view;
  }

  /** Begins a round, or another one, as soon as the server has the deck. */
  start(): void {
    this.#request({ type: 'start' });
  }

  /** Ends the round, with no question. */
  end(): void {
    this.#request({ type: 'end' });
  }

  /** Takes the pupil at this index of `view.players` out of the race. */
  dismiss(index: number): void {
    const id = this.view.players[index]?.id;
    if (id !== undefined) this.#request({ type: 'dismiss', id });
  }

  /** Lets nobody new in, or with `false` opens the door again. */
  lock(locked = true): void {
    this.#request({ type: 'lock', locked });
  }

  /** Deletes the race from the server, and frees its PIN. */
  close(): void {
    this.#request({ type: 'close' });
  }

  readonly #request = (request: RaceRequest) =>
    this.#game.act(() => {
      this.#sheets.show(request.type === 'show' ? request.sheet : undefined);
      if (request.type === 'fullscreen') toggleFullScreen(this);
      else if (request.type === 'reopen') this.#hosting.reopen();
      else if (request.type !== 'show') this.#game.session.request(request);
    });

  protected override willUpdate(): void {
    const game = this.#game;
    game.open((deck) => this.#hosting.open(game.session, deck, game.strings));
    const { view, strings } = game;
    this.#sheets.follow(view);
    game.share(view, { strings, theme: view.theme ?? this.deck?.theme });
  }

  protected override render(): unknown {
    const game = this.#game;
    const { view, strings } = game;
    const { race } = this.#hosting;
    const isOn = !!view.pin && !race?.channel.problem && (view.total > 0 || !game.problem);
    const isClosed = view.phase === 'closed';

    return game.frame(html`
      <div part="stage" ?inert=${!!this.#sheets.sheet}>
        <div class="top">
          <slot name="status"></slot>
          ${isOn ? topBar(view, strings, this.#request) : nothing}
        </div>
        <div class="scene" tabindex=${view.phase === 'ended' ? 0 : -1}>
          ${isOn ? scene(view, strings) : nothing} ${isClosed ? this.#closed() : nothing}
        </div>
        <div class="bottom">${isOn ? bottomBar(view, strings, this.#request) : nothing}</div>
      </div>
      ${view.phase === 'ended' ? html`<flipdeck-confetti delay=${CONFETTI_DELAY}></flipdeck-confetti>` : nothing}
      ${isClosed ? nothing : game.notice(isOn, { warning: this.#hosting.news })}
      ${this.#sheets.render(view, strings, this.#request)}
    `);
  }

  #closed() {
    const { closed, newRace } = this.#game.strings;
    return html`<p class="curtain panel" part="message">
      <b>${closed}</b>
      ${button(newRace, () => this.#request({ type: 'reopen' }), 'main')}
    </p>`;
  }

  protected override updated(): void {
    const game = this.#game;
    const { view, strings } = game;
    if (view.phase !== this.#narrated)
      game.announce(() => narrate(view, strings).map((text) => phrase(text)));
    this.#narrated = view.phase;
    game.report([view.phase, this.#sheets.sheet]);
  }
}
