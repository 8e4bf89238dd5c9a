import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { emit } from '../../../components/common/emit.js';
import { icon } from '../../../components/common/icons.js';
import type { MemoryGame } from '../../../components/memory/game.js';
import type { PicturePuzzle } from '../../../components/puzzle/game.js';
import { AppPart } from '../context.js';
import type { OpenEntry } from '../decks/entry.js';
import { describeLevel, gameOf, nextLevel, rememberLevel, speaks, type Level } from '../level.js';
import { MORE, SHARE } from '../parts/icons.js';
import { titleBar } from '../parts/title-bar.js';
import { persistKey } from '../records.js';
import { gameLink, resultsLink, shareLink } from '../routes.js';
import { shared } from '../styles.js';
import { styles } from './game.styles.js';

/**
 * One deck at one level, on the whole screen. A link can say anything: the game's element checks the
 * level's attributes, as it would in any page.
 *
 * @slot - More actions for the end of a game.
 * @fires playing - `detail` is whether a game has begun or ended.
 */
export class GameScreen extends AppPart {
  static override styles = [shared, styles];
  static override properties = { entry: { attribute: false }, level: { attribute: false } };

  declare entry: OpenEntry;
  declare level: Level;

  #won = false;
  #hasStarted = false;

  protected override render(): unknown {
    return html`${gameOf(this.level).id === 'memory' ? this.#memory() : this.#puzzle()}
      <level-sheet></level-sheet>`;
  }

  #memory() {
    const { entry, level } = this;
    const { pairs, preview, matched } = level as unknown as MemoryGame;
    return html`
      <memory-game
        class="game"
        pairs=${ifDefined(pairs)}
        preview=${ifDefined(preview)}
        matched=${ifDefined(matched)}
        time-limit=${ifDefined(level['time-limit'])}
        persist=${persistKey(entry.id, level)}
        ?relaxed=${!!level.relaxed}
        ?sound=${this.app.sound}
        ?speak=${speaks(entry.id)}
        .deck=${entry.deck}
        @memory-start=${this.#onStart}
        @memory-end=${this.#onEnd}
      >
        <memory-status class="status" slot="status">${this.#heading()}</memory-status>
        ${this.#actions()}
      </memory-game>
    `;
  }

  #puzzle() {
    const { entry, level } = this;
    const { rows, cols, mode } = level as unknown as PicturePuzzle;
    const onStart = ({ target, detail }: HTMLElementEventMap['puzzle-start']) => {
      this.#onStart();
      if (!this.#hasStarted && !detail.resumed && entry.pictures > 1)
        (target as PicturePuzzle).choose();
      this.#hasStarted = true;
    };
    return html`
      <picture-puzzle
        class="game"
        rows=${ifDefined(rows)}
        cols=${ifDefined(cols)}
        mode=${ifDefined(mode)}
        persist=${persistKey(entry.id, level)}
        ?sound=${this.app.sound}
        .deck=${entry.deck}
        @puzzle-start=${onStart}
        @puzzle-end=${this.#onEnd}
      >
        <puzzle-status class="status" slot="status">${this.#heading()}</puzzle-status>
        ${this.#actions()}
      </picture-puzzle>
    `;
  }

  #heading() {
    const { strings } = this.app;
    const levelButton = html`
      <button class="level" aria-haspopup="dialog" @click=${this.#chooseLevel}>
        <span>${describeLevel(this.level, strings)}</span>${icon(MORE)}
      </button>
    `;
    return titleBar(this.entry.title, strings, levelButton, this.#deckAction());
  }

  #deckAction() {
    const { entry, level } = this;
    const { share } = this.app.strings.screens;
    if (entry.origin === 'link') return html`<keep-link .entry=${entry}></keep-link>`;
    if (entry.origin === 'built-in' && !level.mode) return nothing;
    return html`
      <a
        class="share button round"
        href=${shareLink(entry.id, level)}
        aria-label=${share}
        title=${share}
        >${icon(SHARE)}</a
      >
    `;
  }

  #actions() {
    const { strings } = this.app;
    const { entry, level } = this;
    const next = this.#won && nextLevel(level, entry);
    return html`
      <div slot="actions" class="actions">
        ${next ? html`<a class="button" href=${gameLink(entry.id, next)} data-replace>${strings.nextLevel}</a>` : nothing}
        <a class="button" href=${resultsLink(entry.id, level)} data-replace
          >${strings.screens.results}</a
        >
        ${entry.origin === 'link' ? html`<keep-link labelled .entry=${entry}></keep-link>` : nothing}
        <slot></slot>
      </div>
    `;
  }

  #onStart() {
    rememberLevel(this.entry, this.level);
    emit(this, 'playing', true);
  }

  #onEnd({ detail }: CustomEvent<{ won: boolean }>) {
    emit(this, 'playing', false);
    this.#won = detail.won;
    this.requestUpdate();
  }

  #chooseLevel() {
    const game = this.renderRoot.querySelector<MemoryGame | PicturePuzzle>('.game');
    const view = game?.view;
    if (view && (view.phase === 'preview' || ('flips' in view ? view.flips : view.moves)))
      game.pause();
    void this.renderRoot
      .querySelector('level-sheet')
      ?.open(this.entry, gameOf(this.level), 'replace');
  }
}
