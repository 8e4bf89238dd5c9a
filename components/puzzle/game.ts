import { html, LitElement, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Deck, DeckInput } from '../../src/deck/deck.js';
import type { PuzzleSessionView } from '../../src/play/puzzle.js';
import { button } from '../common/button.js';
import { GameController } from '../common/game-controller.js';
import { gameStyles } from '../common/game.styles.js';
import { Lazy } from '../common/lazy.js';
import { numeric } from '../common/options.js';
import { phrase } from '../common/phrase.js';
import { config } from './config.js';
import { isToggle, type PuzzleRequest, type Toggle } from './context.js';
import { styles } from './game.styles.js';
import { narrate } from './narrate.js';
import { PuzzleSession } from './session.js';
import type { PuzzleStrings } from './strings.js';
import { tools } from './tools.js';

const result = (reopened: boolean) =>
  html`<puzzle-result part="result" exportparts="dialog,logo,button" ?reopened=${reopened}
    ><slot name="actions"></slot
  ></puzzle-result>`;

/**
 * A picture puzzle. Its pictures are those of the `deck` property, or else `src`.
 *
 * @tag picture-puzzle
 * @attr {string} src
 * @attr {string} rows
 * @attr {string} cols
 * @attr {string} mode
 * @attr {string} seed
 * @attr {string} persist
 * @attr {boolean} sound
 * @attr {string} lang - The language of the controls. Unset, it is the nearest `lang`.
 * @slot status - Replaces the status bar.
 * @slot result - Replaces the dialog. It shows only when the puzzle is solved.
 * @slot actions - Buttons for the dialog, in place of "Choose a picture".
 * @fires puzzle-start - A board is dealt or resumed: `{ rows, cols, mode, picture, resumed }`.
 * @fires puzzle-move - Tiles moved: `{ from, to, undone }`.
 * @fires puzzle-hint - A hint is showing: `{ from, to }`.
 * @fires puzzle-end - The puzzle is solved: `{ won, moves, hints, seconds, par, score, stars }`.
 * @fires puzzle-error - The picture, the deck or an option is wrong, or a part of the game could not be loaded: `{ message }`, which the element also shows.
 * @csspart game - The box around all that follows.
 * @csspart status - The status bar.
 * @csspart board - The box that the tiles fill.
 * @csspart tile - A tile.
 * @csspart tools - The row of helps.
 * @csspart gallery - The pictures to choose from.
 * @csspart result - The veil over a solved puzzle.
 * @csspart logo - The logo of the deck's theme, in the dialog.
 * @csspart dialog - The dialog on it.
 * @csspart button - Every button but the tiles.
 * @csspart message - The loading or error message.
 * @csspart warning - What is wrong with a game that goes on all the same.
 * @cssprop --flipdeck-accent - The chosen tile, the main button and the score. It can be any colour.
 * @cssprop --flipdeck-surface - Panels and the dialog.
 * @cssprop --flipdeck-text - Text.
 * @cssprop --flipdeck-font - The font family.
 * @cssprop --flipdeck-gap - The space between tiles.
 */
export class PicturePuzzle extends LitElement {
  static override styles = [gameStyles, styles];
  static override properties = {
    src: {},
    rows: { converter: numeric, reflect: true },
    cols: { converter: numeric, reflect: true },
    mode: {},
    seed: {},
    persist: {},
    sound: { type: Boolean },
    deck: { attribute: false },
    strings: { attribute: false },
  };

  /**
   * The address of a picture from any origin, or of a deck (JSON, zip or H5P) whose pictures become
   * the gallery. Unset, it is `scene:balloons`.
   */
  declare src?: string;
  /** Rows of tiles, 2 to 12. Unset, it follows `cols`, or is 3. */
  declare rows?: number;
  /** Columns of tiles, 2 to 12. Unset, it follows `rows`, or is 3. */
  declare cols?: number;
  /** Whether any two tiles swap, or tiles slide into a gap. */
  declare mode?: 'swap' | 'slide';
  /** Any text. The same seed and shape give the same board in every browser and release. */
  declare seed?: string | number;
  /** A key under which to save the game, its results and the player's photo. Without it, nothing is stored. */
  declare persist?: string;
  /** Sound effects. */
  declare sound: boolean;
  /** The page's own strings, in place of any of the puzzle's. */
  declare strings?: Partial<PuzzleStrings>;

  readonly #game = new GameController(this, config, {
    onRequest: (request) => this.#request(request),
    updateNow: () => this.performUpdate(),
  });
  readonly #puzzle = new PuzzleSession(this, this.#game.session);
  readonly #dialogs = new Lazy(this, () => import('./dialogs.define.js'));
  /** What is showing besides the game. */
  #shows: Partial<Record<Toggle['type'], boolean>> = {};

  constructor() {
    super();
    this.mode = 'swap';
    this.sound = false;
  }

  /** Takes a deck object. Reading it gives the whole deck in use, once that has been read. */
  get deck(): Deck | undefined {
    return this.#game.deck;
  }

  set deck(deck: DeckInput | null | undefined) {
    this.#game.deck = deck;
  }

  /**
   * All that the player can see.
   *
   * - `phase`: `waiting`, with no tiles, until the picture has loaded. Then `playing`, `paused` or `won`.
   * - `tiles`: for each position, row by row from 0, its tile's home. In `slide` mode the tile with the
   *   last home is the gap. Each position is a `<puzzle-tile>`, in that order.
   * - `rows`, `cols`, `mode`, `picture`: the board.
   * - `placed`, `total`: how many tiles are at home, of how many.
   * - `moves`, `hints`, `par`, `seconds`: the figures of the score.
   * - `hint`: the `{ from, to }` that is showing.
   * - `outcome`: once it is solved, the detail of `puzzle-end`.
   */
  get view(): PuzzleSessionView {
    return this.#game.view;
  }

  /** Swaps the tiles at two positions, or slides the one at `from` towards the gap, for which `to` may be left out. */
  move(from: number, to?: number): void {
    this.#request({ type: 'move', from, to });
  }

  /** Takes back the last move. With none left, it brings back the game that a restart or a new picture replaced. */
  undo(): void {
    this.#request({ type: this.view.moves ? 'back' : 'undo' });
  }

  /** Shows a good next move, and resolves once that is in `view.hint`. */
  hint(): Promise<void> {
    this.performUpdate();
    return this.#puzzle.advise();
  }

  /** Shuffles the tiles again. */
  restart(): void {
    this.#request({ type: 'restart' });
  }

  /** Stops the clock and hides the board. */
  pause(): void {
    this.#request({ type: 'pause' });
  }

  /** Goes on after a pause. */
  resume(): void {
    this.#request({ type: 'resume' });
  }

  /** Opens the gallery. */
  choose(): void {
    if (!this.#shows.choosing) this.#request({ type: 'choosing' });
  }

  #request(request: PuzzleRequest) {
    this.#game.act(() => {
      // Whatever else the player does puts the picture or the gallery away.
      const before = this.#shows;
      this.#shows = { numbered: before.numbered, review: before.review };
      if (isToggle(request)) this.#shows[request.type] = !before[request.type];
      else this.#puzzle.request(request);
    });
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await this.#dialogs.settled;
    const complete = await super.getUpdateComplete();
    await this.renderRoot.querySelector('puzzle-board')?.updateComplete;
    return complete;
  }

  /** No other picture would mend that. */
  get #hasBadOption() {
    return this.#game.problem?.cause[0] === 'option';
  }

  protected override willUpdate(): void {
    const game = this.#game;
    game.open((deck) => this.#puzzle.open(deck));
    const { view, strings } = game;
    const hasBadOption = this.#hasBadOption;
    if (hasBadOption) this.#shows.choosing = false;
    if (!view.outcome) this.#shows.review = undefined;
    const { peeking, numbered, choosing } = this.#shows;
    game.session.covered = choosing;
    if (view.moves || choosing) this.#dialogs.need();
    game.share(view, {
      strings,
      theme: this.deck?.theme,
      canvas: this.#puzzle.canvas,
      peeking,
      numbered,
      hasBadOption,
    });
  }

  protected override render(): unknown {
    const game = this.#game;
    const { view, strings, settings } = game;
    const choosing = !!this.#shows.choosing && !!this.#dialogs.value;
    const ended = !!view.outcome && !this.#shows.review && !choosing;
    const veiled = ended && !!this.#dialogs.value && !this.querySelector(':scope > [slot=result]');
    const wasSeen = (this.#shows.review ?? this.#shows.choosing) === false;
    const remedy = this.#hasBadOption
      ? nothing
      : button(strings.choosing, () => this.choose(), 'main');
    // An empty board holds the focus between pictures. With this index, Tab would skip its tiles.
    const boardIndex = view.total ? undefined : -1;
    return game.frame(html`
      <div ?inert=${veiled}>
        <slot name="status">
          <puzzle-status part="status" exportparts="figures,controls,button"></puzzle-status>
        </slot>
      </div>
      <div class="table">
        <puzzle-board
          part="board"
          tabindex=${ifDefined(boardIndex)}
          exportparts="tile,button"
          ?inert=${veiled || choosing}
        ></puzzle-board>
        <div part="tools" ?inert=${veiled || choosing}>
          ${tools(view, settings, (type) => this.#request({ type }))}
        </div>
        ${choosing ? html`<puzzle-gallery part="gallery" .album=${this.#puzzle.album}></puzzle-gallery>` : nothing}
      </div>
      ${game.notice(!!view.total || choosing, { remedy })}
      <slot name="result" ?hidden=${!ended}>${veiled ? result(wasSeen) : nothing}</slot>
    `);
  }

  protected override updated(): void {
    const game = this.#game;
    const { view, strings } = game;
    const { review, choosing } = this.#shows;
    game.announce((events) => [phrase(narrate(events.at(-1), view, strings))]);
    game.report([view.phase, view.undoable, review, choosing, !this.#dialogs.value]);
  }
}
