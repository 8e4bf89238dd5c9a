import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { icon } from '../../../components/common/icons.js';
import type { MemoryGame } from '../../../components/memory/game.js';
import { AppPart } from '../context.js';
import type { OpenEntry } from '../decks/entry.js';
import { describeLevel, nextLevel, rememberLevel, speaks, type Level } from '../level.js';
import { MORE, SHARE } from '../parts/icons.js';
import { titleBar } from '../parts/title-bar.js';
import { persistKey } from '../records.js';
import { gameLink, resultsLink, shareLink } from '../routes.js';
import { shared } from '../styles.js';
import { styles } from './game.styles.js';

/**
 * One deck at one level, on the whole screen.
 *
 * @slot - More actions for the end of a game.
 */
export class GameScreen extends AppPart {
  static override styles = [shared, styles];
  static override properties = { entry: { attribute: false }, level: { attribute: false } };

  declare entry: OpenEntry;
  declare level: Level;

  #won = false;

  protected override render(): unknown {
    const { strings, sound } = this.app;
    const { entry, level } = this;
    // A link can say anything. The game checks these attributes, as it would in any page.
    const { pairs, preview, matched } = level as unknown as MemoryGame;
    const next = this.#won && nextLevel(level, entry);
    const levelButton = html`
      <button class="level" aria-haspopup="dialog" @click=${this.#chooseLevel}>
        <span>${describeLevel(level, strings)}</span>${icon(MORE)}
      </button>
    `;
    return html`
      <memory-game
        pairs=${ifDefined(pairs)}
        preview=${ifDefined(preview)}
        matched=${ifDefined(matched)}
        time-limit=${ifDefined(level['time-limit'])}
        persist=${persistKey(entry.id, level)}
        ?relaxed=${!!level.relaxed}
        ?sound=${sound}
        ?speak=${speaks(entry.id)}
        .deck=${entry.deck}
        @memory-start=${() => rememberLevel(entry, level)}
        @memory-end=${this.#onEnd}
      >
        <memory-status slot="status"
          >${titleBar(entry.title, strings, levelButton, this.#deckAction())}</memory-status
        >
        <div slot="actions" class="actions">
          ${
            next
              ? html`<a class="button" href=${gameLink(entry.id, next)} data-replace
                  >${strings.nextLevel}</a
                >`
              : nothing
          }
          <a class="button" href=${resultsLink(entry.id, level)} data-replace
            >${strings.screens.results}</a
          >
          ${entry.origin === 'link' ? html`<keep-link labelled .entry=${entry}></keep-link>` : nothing}
          <slot></slot>
        </div>
      </memory-game>
      <level-sheet></level-sheet>
    `;
  }

  #deckAction() {
    const { entry } = this;
    const { share } = this.app.strings.screens;
    if (entry.origin === 'link') return html`<keep-link .entry=${entry}></keep-link>`;
    if (entry.origin === 'built-in') return nothing;
    return html`
      <a class="share button round" href=${shareLink(entry.id)} aria-label=${share} title=${share}>
        ${icon(SHARE)}
      </a>
    `;
  }

  #onEnd({ detail }: HTMLElementEventMap['memory-end']) {
    this.#won = detail.won;
    this.requestUpdate();
  }

  #chooseLevel() {
    const game = this.renderRoot.querySelector('memory-game');
    if (game?.view.flips || game?.view.phase === 'preview') game.pause();
    void this.renderRoot.querySelector('level-sheet')?.open(this.entry, 'replace');
  }
}
