import { html, nothing, type PropertyDeclarations } from 'lit';
import type { Card, Deck, DeckInput } from '../../src/deck/deck.js';
import { Problem } from '../../src/deck/problem.js';
import { memoryDefinition, openStorage, type SessionView } from '../../src/play/memory.js';
import { Session } from '../../src/play/session.js';
import { markupOf } from '../common/child-deck.js';
import { GameController } from '../common/game-controller.js';
import { gameStyles } from '../common/game.styles.js';
import { Lazy } from '../common/lazy.js';
import { keyword, textOf } from '../common/options.js';
import { MemoryAttributes } from './attributes.js';
import { lazyArtist } from './card.js';
import { config } from './config.js';
import type { MemoryRequest } from './context.js';
import { styles } from './game.styles.js';
import { loadModes } from './load-modes.js';
import { BoardMedia } from './media.js';
import type { Modes } from './modes/modes.js';
import { narrate } from './narrate.js';
import { hasMode, readOptions } from './options.js';
import { plainResult } from './plain-result.js';

/**
 * A memory game. Its deck is the `deck` property, or else `src`, child content or built-in emoji.
 *
 * @tag memory-game
 * @attr {string} lang - The language of the controls. Unset, it is the nearest `lang`.
 * @slot status - Replaces the status bar.
 * @slot result - Replaces the dialog. It shows only when the game is over.
 * @slot actions - More buttons for the dialog.
 * @slot lobby - More for the lobby of a room or a race.
 * @slot refused - Stands under the reason why a race does not let the pupil in.
 * @fires memory-start - A board is dealt or resumed: `{ pairs, resumed }`.
 * @fires memory-flip - A card is turned up: `{ index, face }`. With several players, this and the next two also have the `seat` that moved.
 * @fires memory-match - A move found a pair: `{ indices, pair }`, where `pair` is the deck's entry.
 * @fires memory-mismatch - A move did not: `{ indices }`.
 * @fires memory-end - The game is won or lost: `{ won, moves, flips, seconds, par, score, stars, missed }`. `seconds` is to the millisecond, and `score` is `null` in a relaxed game. `missed` lists the entries that the player got wrong, and not by bad luck. With several players, `points` and `winners` take the place of a score, and nobody wins when time is up.
 * @fires memory-error - The deck or an option is wrong, or a picture or a part of the game could not be loaded: `{ message }`, which the element also shows.
 * @fires flipdeck-import - The file at `src` was imported: `{ skipped }`, with a `{ place, text, reason }` for each row or file that is not in the deck.
 * @csspart game - The box around all that follows.
 * @csspart status - The status bar.
 * @csspart figures - Its clock and counts.
 * @csspart logo - The logo of the deck's theme, there and in the dialog.
 * @csspart controls - Its row of buttons.
 * @csspart fullscreen - The button for full screen.
 * @csspart scoreboard - The players and their pairs, or an assignment's round.
 * @csspart room - A room's lobby, and its line during a game. In a race, the lobby and the pupil's bar.
 * @csspart hand-in - With `hand-in`, the form for a name, or the pupil's results.
 * @csspart pupil - With `hand-in`, the line that names the pupil.
 * @csspart board - The box that the cards fill.
 * @csspart card - The box of a card that rotates.
 * @csspart up - That box, while its card is up and not yet matched: `::part(card up)`.
 * @csspart matched - That box, once its pair is found.
 * @csspart wrong - That box, while it is one of a wrong pair.
 * @csspart front - A card's face.
 * @csspart back - A card's back.
 * @csspart strip - Under the cards, the whole text of one that is too small for it.
 * @csspart note - The note of a found pair.
 * @csspart credits - The picture credits.
 * @csspart result - The veil over a finished game.
 * @csspart dialog - The dialog on it.
 * @csspart button - Every button but the cards.
 * @csspart message - The loading or error message.
 * @csspart warning - What is wrong with a game that goes on all the same.
 * @cssprop --flipdeck-accent - Card backs, the main button and the score. It can be any colour.
 * @cssprop --flipdeck-surface - Card fronts, panels and the dialog.
 * @cssprop --flipdeck-text - Text.
 * @cssprop --flipdeck-muted - Labels and other small print.
 * @cssprop --flipdeck-font - The font family.
 * @cssprop --flipdeck-back - The background image of card backs.
 * @cssprop --flipdeck-second - With `sides`, the colour of the second side's backs.
 * @cssprop --flipdeck-gap - The space between cards.
 * @cssprop --flipdeck-card-ratio - A card's width over its height, such as `3 / 2`. Unset, the faces decide.
 * @cssprop --flipdeck-radius - The radius of a card's corners.
 * @cssprop --flipdeck-flip-duration - The length of a flip.
 */
export class MemoryGame extends MemoryAttributes {
  static override styles = [gameStyles, styles];
  static override properties: PropertyDeclarations = { deck: { attribute: false } };

  readonly #game = new GameController(this, config, {
    onRequest: (request) => this.#request(request),
    updateNow: () => this.performUpdate(),
  });
  readonly #media = new BoardMedia(this, this.#game.session);
  readonly #modes: Lazy<Modes> = new Lazy(
    this,
    async () => new (await loadModes(this))(this, this.#media),
  );
  readonly #artist = lazyArtist(this);
  readonly #resultElement = new Lazy(this, () => import('./result.define.js'));
  /** Whether the player put the result away in order to see the board. Unset until they first do. */
  #reviewing?: boolean;

  /**
   * Takes a deck object. Reading it gives the whole deck in use, whatever its source, with faces as
   * objects. In a room, it gives the pairs in play, and in a race none.
   */
  get deck(): Deck | undefined {
    return this.#modes.value?.deck ?? this.#game.deck;
  }

  set deck(deck: DeckInput | null | undefined) {
    this.#game.deck = deck;
  }

  /**
   * All that the player can see.
   *
   * - `phase`: `waiting` (for a deck, a player or Start), `preview`, `playing`, `paused`, `won` or `lost`.
   * - `cards`: `{ state, face? }` in board order. `state` is `down`, `up` or `matched`. A card that is
   *   down has no face. An assignment's board may have spare cards that no pair needs.
   * - `pairs`, `found`, `moves`, `flips`: counts.
   * - `seconds`, `secondsLeft`: time played, and what is left of the preview or limit, as of the
   *   latest flip or second.
   * - `turned`, `wrong`, `note`: the places of the latest move, whether they are a wrong pair, and a
   *   found pair's note.
   * - `outcome`, `revealed`: once the game is over, the detail of `memory-end` and the whole board.
   * - `turn`, `seat`: whose turn it is and whose view this is, from 0.
   * - `points`: with several players, the pairs of each. A found card then has its `owner`, and with
   *   `sides` each has its `side`.
   * - `assignment`, `progress`: `{ round, rounds, grade }`, and which pairs are left and missed.
   * - `race`: in a race, `{ phase, round, you, startsIn, wait, place }`. The counts are then of all the
   *   round's boards.
   * - `attempt`: with `hand-in`, the `id` under which this attempt is handed in.
   * - `relaxed`, `undoable`: whether there is no clock, and whether `undo()` would do anything.
   * - `standing`, `unsaved`: with `persist`, `{ best, record }` after a game, and whether storage is
   *   failing.
   */
  get view(): SessionView {
    return this.#game.view;
  }

  /** Turns up the card at this place, counted from 0, as a tap would. A move is two flips. */
  flip(index: number): void {
    this.#request({ type: 'flip', index });
  }

  /** Begins the preview. */
  start(): void {
    this.#request({ type: 'start' });
  }

  /** Deals a new board. In a room, it asks for a rematch. */
  restart(): void {
    this.#request({ type: 'restart' });
  }

  /** Brings back the game that a restart replaced, until a pair is found in the new one. */
  undo(): void {
    this.#request({ type: 'undo' });
  }

  /** Stops the clock and hides the board. */
  pause(): void {
    this.#request({ type: 'pause' });
  }

  /** Goes on after a pause. */
  resume(): void {
    this.#request({ type: 'resume' });
  }

  #request(request: MemoryRequest) {
    this.#game.act(() => {
      if (request.type === 'review') this.#reviewing = !this.#reviewing;
      else if (request.type !== 'listen') this.#game.session.request(request);
      this.#media.sounds?.answer(request, this.view);
    });
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    if (this.view.outcome) await this.#resultElement.settled;
    await super.getUpdateComplete();
    await this.#artist.settled;
    const complete = await super.getUpdateComplete();
    await this.renderRoot.querySelector('memory-board')?.updateComplete;
    return complete;
  }

  protected override willUpdate(): void {
    const game = this.#game;
    game.open((deck) => this.#open(deck));
    const { view, strings, lang } = game;
    if (!view.outcome) this.#reviewing = undefined;
    if (view.moves || view.outcome) this.#resultElement.need();
    game.share(this.#modes.value?.annotate(view, strings) ?? view, {
      strings,
      lang,
      artist: this.#artist.need(),
      numbered: this.numbered,
      renderFace: this.renderFace,
      markup: game.deck && markupOf.get(game.deck),
      back: this.deck?.back,
      theme: this.deck?.theme,
      ...this.#modes.value?.settings(strings),
    });
  }

  #open(deck: Deck | Problem | undefined): undefined {
    const { session } = this.#game;
    session.suspended = true;
    const setup = { options: readOptions(this), seed: textOf(this.seed), persist: this.persist };
    if (this.persist && !this.hasUpdated) openStorage();
    if (deck instanceof Problem) throw deck;
    if (deck?.cards.length === 1) throw new Problem('onePair');
    if (hasMode(this)) this.#modes.need()?.open(session, deck, setup);
    else if (deck)
      session.open(
        deck,
        setup,
        (publish) => new Session(memoryDefinition(deck, setup, this.#media.load), publish),
      );
    if (this.view.pairs) this.#artist.value?.pictures.load(this.#media.faces);
  }

  protected override render(): unknown {
    const game = this.#game;
    const { outcome, pairs, room } = this.view;
    const ended = !!outcome && !this.#reviewing;
    const veiled = ended && !this.querySelector(':scope > [slot=result]');
    const inLobby = !game.problem && !!this.#modes.value?.hasLobby;
    const removes = (room?.options?.matched ?? keyword(this.matched)) === 'remove';
    const warning = this.#modes.value?.warning(game.strings);
    return game.frame(html`
      <div ?inert=${veiled}>
        <slot name="status">
          <memory-status
            part="status"
            exportparts="figures,logo,controls,button,fullscreen"
          ></memory-status>
        </slot>
      </div>
      ${this.#modes.value?.render()}
      <memory-board
        part="board"
        exportparts="card,front,back,up,matched,wrong,strip,button"
        .faces=${this.#media.faces}
        ?hidden=${inLobby}
        ?inert=${veiled}
        ?removes=${removes && !this.#reviewing}
      ></memory-board>
      ${this.#notes(veiled)} ${game.notice(!!pairs || inLobby, { warning })}
      <slot name="result" ?hidden=${!ended}>${veiled ? this.#result() : nothing}</slot>
    `);
  }

  /** The line for notes takes its room from the start, so that cards never move. */
  #notes(veiled: boolean) {
    const cards = this.deck?.cards;
    const hasRemarks = (card: Card) => card.note ?? card.face.credit ?? card.match?.credit;
    if (!this.#modes.value?.notes && !cards?.some(hasRemarks)) return nothing;
    return html`
      <memory-notes
        class="notes"
        exportparts="note,credits"
        ?inert=${veiled}
        .cards=${cards}
      ></memory-notes>
    `;
  }

  #result() {
    const { strings } = this.#game;
    return this.#resultElement.failed
      ? plainResult(strings[this.view.phase], this.view.seconds, strings, () => this.restart())
      : html`<memory-result
          part="result"
          exportparts="dialog,logo,button"
          ?speak=${this.speak}
          ?reopened=${this.#reviewing === false}
        >
          <slot name="actions"></slot>
        </memory-result>`;
  }

  protected override updated(): void {
    const game = this.#game;
    const { phase, pairs, undoable } = this.view;
    game.announce((events) => narrate(events, this.view, game.settings));
    this.#media.sounds?.playEffect(game.session.events);
    game.report([phase, pairs, undoable, this.#reviewing]);
  }
}
