import { html, nothing } from 'lit';
import { isDecklist, pileSizes } from '../../deck/decklist.js';
import { AppPart } from '../context.js';
import { canHandOut, type OpenEntry } from '../decks/entry.js';
import { DEFAULT_GAME } from '../games/index.js';
import { rememberedGame, rememberedLevel } from '../games/level.js';
import {
  classLink,
  editLink,
  handOutLink,
  hostLink,
  littleLink,
  printLink,
  shareLink,
} from '../links.js';
import { backButton } from '../parts/title-bar.js';
import { shortcuts, shortcutStyles, type Shortcut } from '../parts/shortcuts.js';
import '../play/keep-link.js';
import { describeDeck } from '../results/records.js';
import { shared } from '../styles.js';
import type { Menus } from '../games/menu.js';
import { lackingPictures, lackingStyles } from './lacking.js';
import { styles } from './screen.styles.js';

/** A deck's page: what to play with it, and what else to do with it. */
export class DeckScreen extends AppPart {
  static override styles = [shared, shortcutStyles, lackingStyles, styles];
  static override properties = { entry: { attribute: false }, menus: { attribute: false } };

  declare entry: OpenEntry;
  declare menus: Menus;

  /** Share takes the level that is chosen on it. */
  get #level() {
    return rememberedLevel(this.entry, rememberedGame(this.entry) ?? DEFAULT_GAME);
  }

  protected override render(): unknown {
    const { entry } = this;
    const { strings, records } = this.app;
    const isForTable = isDecklist(entry.deck);
    const size = isForTable
      ? strings.piles(...pileSizes(entry.deck))
      : describeDeck(entry, records, strings);
    return html`
      <div class="page">
        <header>
          ${backButton(strings)}
          <div class="tools">
            ${entry.origin === 'library' ? html`<a class="button" href=${editLink(entry.id)}>${strings.screens.edit}</a>` : nothing}
            ${entry.origin !== 'library' && entry.pairs ? html`<keep-link .entry=${entry}></keep-link>` : nothing}
            <button class="button" aria-haspopup="dialog" @click=${this.#share}>
              ${strings.shareDeck}
            </button>
          </div>
          <div class="title">
            <deck-cover spread="fan" .entry=${entry}></deck-cover>
            <div>
              <h1 dir="auto">${entry.title}</h1>
              <small>${size}</small>
            </div>
          </div>
        </header>
        <deck-setup .entry=${entry} .menus=${this.menus} @choose=${() => this.requestUpdate()}>
          ${isForTable ? lackingPictures(entry.deck, strings) : nothing} ${this.#forClass()}
          ${this.#forLittleOnes()}
        </deck-setup>
      </div>
    `;
  }

  #forClass() {
    const { entry } = this;
    const { forClass, screens, homework } = this.app.strings;
    const items: Shortcut[] = [];
    if (entry.origin !== 'link' && DEFAULT_GAME.canPlay(entry)) {
      items.push({ name: screens.race, emoji: '🏁', link: hostLink(entry.id) });
      items.push({ name: homework.title, emoji: '📝', link: handOutLink(entry.id, 'homework') });
    }
    if (entry.origin !== 'link' && canHandOut(entry))
      items.push({ name: screens.share, emoji: '📤', link: shareLink(entry.id) });
    if (this.app.records?.reports?.has(entry.id))
      items.push({ name: screens.report, emoji: '📊', link: classLink(entry.id) });
    if (entry.origin !== 'link' && entry.pairs)
      items.push({ name: screens.print, emoji: '🖨️', link: printLink(entry.id) });
    return items.length ? shortcuts(forClass, items) : nothing;
  }

  #forLittleOnes() {
    const { id, origin, pairs, pictures } = this.entry;
    const { otherGames, screens } = this.app.strings;
    if (origin !== 'library' || Math.min(pairs, pictures) < 2) return nothing;
    return shortcuts(otherGames, [{ name: screens.little, emoji: '🧸', link: littleLink(id) }]);
  }

  async #share() {
    await import('../share/index.js');
    const sheet =
      this.renderRoot.querySelector('link-sheet') ??
      this.renderRoot.appendChild(document.createElement('link-sheet'));
    await sheet.open(this.app.strings.shareDeck, this.entry, this.#level);
  }
}
