import { html, nothing } from 'lit';
import type { Deck, DeckInput } from '../../src/deck/deck.js';
import type { TableSessionView } from '../../src/play/table.js';
import { cssText } from '../common/css-text.js';
import { GameController } from '../common/game-controller.js';
import { gameStyles } from '../common/game.styles.js';
import { Lazy } from '../common/lazy.js';
import { numeric } from '../common/options.js';
import { TableActions } from './actions.js';
import type { Announcer } from './announcer.js';
import { config } from './config.js';
import type { TableRequest } from './context.js';
import { styles } from './game.styles.js';
import { Handling } from './handling.js';
import { leastHeight } from './layout.js';
import { promptOf } from './prompt.js';
import { Seating } from './seating.js';
import type { TableStrings } from './strings.js';

/**
 * A table for any card game: for two in a room, or for one. The player's deck is the `deck`
 * property, or else `src`, child content or the 52 playing cards.
 *
 * @tag card-table
 * @attr {string} src
 * @attr {string} room
 * @attr {string} player
 * @attr {string} hand-limit
 * @attr {string} life
 * @attr {string} persist
 * @attr {boolean} sound
 * @attr {string} lang - The language of the controls. Unset, it is the nearest `lang`.
 * @slot status - Stands above the table.
 * @slot lobby - Adds to what a room shows before the first deal.
 * @fires table-start - A game is dealt or resumed: `{ resumed }`.
 * @fires table-change - Either player did something. `detail` is the line that it adds to `view.log`.
 * @fires table-error - The deck, an option or the room is wrong, a part of the game could not be loaded, or an action was refused: `{ message }`, which the element also shows.
 * @csspart game - The box around all that follows.
 * @csspart board - Both sides of the table.
 * @csspart player - A player's name and life points.
 * @csspart mat - The cloth on which the game is played.
 * @csspart logo - The logo of the deck's theme.
 * @csspart spot - A slot or a pile.
 * @csspart card - A card.
 * @csspart loupe - A card shown large.
 * @csspart line - The row that says what last happened.
 * @csspart tools - The row of actions, and those beside a selected card.
 * @csspart dialog - A pile's cards, the log, or further actions.
 * @csspart room - A room's lobby and news.
 * @csspart button - Every button but the spots.
 * @csspart message - The loading or error message.
 * @csspart warning - What is wrong with a game that goes on all the same.
 * @cssprop --flipdeck-accent - Card backs and the main button. It can be any colour.
 * @cssprop --flipdeck-back - A card's back, as a CSS background image.
 * @cssprop --flipdeck-mat - The mat's colour. White text lies on it, so it should be dark.
 * @cssprop --flipdeck-surface - Panels and card fronts.
 * @cssprop --flipdeck-text - Text.
 * @cssprop --flipdeck-font - The font family.
 * @cssprop --flipdeck-gap - The space between cards.
 * @cssprop --flipdeck-radius - A card's corners.
 */
export class CardTable extends TableActions {
  static override styles = [gameStyles, styles];
  static override properties = {
    src: {},
    room: {},
    player: {},
    handLimit: { attribute: 'hand-limit', converter: numeric, reflect: true },
    life: { converter: numeric, reflect: true },
    persist: {},
    sound: { type: Boolean },
    deck: { attribute: false },
    strings: { attribute: false },
  };

  /** The address of this player's deck: JSON, a list, a spreadsheet or a zip of pictures. */
  declare src?: string;
  /** A room's address, `ws(s)://HOST/rooms/CODE`. Without it, the table is for one. */
  declare room?: string;
  /** This player's name in a room. */
  declare player?: string;
  /** The slots of a hand, 1 to 20. Unset, it is 8, and a decklist has no limit. In a room, the first to arrive sets it. */
  declare handLimit?: number;
  /** Life points at the start. Unset, it is 20. In a room, the first to arrive sets it. */
  declare life?: number;
  /** A key under which to save a table for one. In a room, it keeps the seat after the tab has closed. */
  declare persist?: string;
  /** Sound effects. */
  declare sound: boolean;
  /** The page's own strings, in place of any of the table's. */
  declare strings?: Partial<TableStrings>;

  readonly #game = new GameController(this, config, {
    onRequest: (request) => this.#request(request),
    updateNow: () => this.performUpdate(),
  });
  readonly #handling = new Handling();
  readonly #seating = new Seating(this, this.#game.session, (reason) => {
    this.#handling.objection = reason;
    this.requestUpdate();
  });
  /** All but the board, which loads beside the deal. */
  readonly #controls = new Lazy(this, () => import('./controls.define.js'));
  #announcer?: Announcer;

  constructor() {
    super();
    this.sound = false;
  }

  /** This player's whole deck, whatever its source, with faces as objects. */
  get deck(): Deck | undefined {
    return this.#game.deck;
  }

  set deck(deck: DeckInput | null | undefined) {
    this.#game.deck = deck;
  }

  /**
   * All that this player may know. A card that is hidden from them has no face in it.
   *
   * - `phase`: `waiting`, `playing` or `over`
   * - `seat`, `turn` and `conceded`: seats, counted from 0. A watcher's is -2
   * - `you` and `opponent`: each has `life`, `tallies` of `{ name, value }`, and `deck` (top first), `hand`, `field`, `discard`,
   *   `banished`, `sideboard` and `extra` as arrays of `{ face?, note? }`. A card in the hand has its `slot`. One on the field
   *   has `down`, `sideways`, `counters`, `token` and the cards `attached` to it, and an empty slot there is `null`
   * - `handLimit`, which is 0 if there is none, and `canUndo`
   * - `log`: lines of `{ number, seat, action, card?, from?, to?, value?, text? }`
   * - `room`: `{ players, isLive }`, in a room
   */
  get view(): TableSessionView {
    return this.#game.view;
  }

  readonly #request = (request: TableRequest) => {
    if (request.type === 'enlarge') {
      // This comes with a loss of focus, and so also in the middle of an update.
      this.#handling.enlarge(request);
      this.requestUpdate();
      return;
    }
    this.#game.act(() => {
      const hadRefusal = this.#handling.objection;
      const action = this.#handling.take(request, this.view);
      if (!action) return;
      // An update without the last refusal comes first, so that the same one is said again.
      if (hadRefusal) {
        this.requestUpdate();
        this.performUpdate();
      }
      this.#game.session.request(action);
    });
  };

  #onKey(event: KeyboardEvent) {
    const { settings } = this.#game;
    const request = this.#controls.value?.shortcut(event, this.view, settings, this.#handling);
    if (!request) return;
    event.preventDefault();
    // A key that is held down would draw the whole deck.
    if (!event.repeat) this.#request(request);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await this.#controls.settled;
    const complete = await super.getUpdateComplete();
    await this.renderRoot.querySelector('table-board')?.updateComplete;
    return complete;
  }

  protected override willUpdate(): void {
    const game = this.#game;
    game.open((deck) => this.#seating.open(deck));
    const { view, strings } = game;
    const handling = this.#handling;
    handling.follow(view, game.session.events);

    const { selected, pose, objection } = handling;
    if (view.seats || view.room) this.#controls.need();
    const sheet = this.#controls.value && handling.sheet;
    const { list } = this.#seating;
    game.share(view, { strings, theme: this.deck?.theme, list, selected, pose, sheet, objection });
  }

  protected override render(): unknown {
    const game = this.#game;
    const { seats, room } = this.view;
    const isOn = !!(game.problem ? seats && room?.isLive : seats || room);
    return game.frame(html`
      <slot name="status"></slot>
      ${isOn ? (seats ? this.#table() : this.#seating.renderRoom(this.view)) : nothing}
      ${game.notice(isOn)}
    `);
  }

  #table() {
    const { view, settings } = this.#game;
    const { large, reading, pinned, isLow, hasUnread } = this.#handling;
    const { selected } = settings;
    const ask = this.#request;
    const isCovered = !!settings.sheet;
    const controls = html`
      <table-bar part="tools" exportparts="button" class=${selected ? 'behind' : ''}></table-bar>
      <div class="turn">${this.#controls.value?.turnButton(view, settings, ask)}</div>
    `;
    return html`
      <div class="news" ?inert=${isCovered}>${this.#seating.renderRoom(view)}</div>
      <div class="table" tabindex="-1" @keydown=${this.#onKey}>
        <div part="mat" ?inert=${isCovered}>
          <div class="cloth" .style=${cssText(`flex-basis:${leastHeight(view)}px`)}>
            <table-board
              part="board"
              exportparts="player,logo,spot,card,tools,button"
              .equip=${this.#controls.value?.equip}
            ></table-board>
            ${view.seat < 0 ? nothing : controls}
            <table-line part="line" exportparts="button" .unread=${hasUnread}></table-line>
          </div>
        </div>
        <table-aside exportparts="card,button" ?inert=${isCovered}></table-aside>
        ${isCovered ? html`<table-sheet exportparts="dialog,button,card"></table-sheet>` : nothing}
        ${large && html`<table-loupe exportparts="loupe,card,button" .card=${large} .at=${reading} .pinned=${pinned} .low=${isLow}></table-loupe>`}
      </div>
    `;
  }

  protected override updated(): void {
    const game = this.#game;
    const { view, settings } = game;
    const prompt = promptOf(view, settings);
    if (this.#controls.value) this.#announcer ??= new this.#controls.value.Announcer(this);
    this.#announcer?.tell(game.session.events, view, settings.strings, prompt);
    // A hand and a field lose spots as they shrink, and a counter loses its buttons.
    const stage = settings.sheet
      ? [settings.sheet, view.you.tallies.length]
      : [
          view.you.hand.length,
          view.you.field.length,
          view.opponent.field.length,
          view.seats,
          view.phase,
          view.turn,
          view.room,
          settings.selected,
        ];
    game.report(stage, game.error ?? (settings.objection && prompt));
  }
}
