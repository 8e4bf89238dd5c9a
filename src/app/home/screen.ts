import { html, nothing } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { icon } from '../../../components/common/icons.js';
import { picture } from '../../../components/common/picture.js';
import { AppPart } from '../context.js';
import { firstGameOf, SETUP_GAMES } from '../games/index.js';
import { homeworkList } from '../homework/presence.js';
import {
  gameLink,
  JOIN,
  LIBRARY,
  LITTLE_ONES,
  NEW_DECK,
  RESULTS,
  setupLink,
  WORDS,
} from '../links.js';
import { iconButton } from '../parts/buttons.js';
import { LETTERS, PLUS } from '../parts/icons.js';
import { languageChooser, languageStyles } from '../parts/language-chooser.js';
import { shortcuts, shortcutStyles, type Shortcut } from '../parts/shortcuts.js';
import { shared } from '../styles.js';
import { todayBanner } from '../today/banner.js';
import { lastRace, lastRooms, unfinishedGame } from './resume.js';
import { styles } from './screen.styles.js';
import { builtInTile, ownTile, rowTile } from './tiles.js';
import { styles as tileStyles } from './tiles.styles.js';

/** How many of the user's decks show. Four fill whole rows, and the library has the rest. */
const OWN_DECKS = 4;

const heading = (id: string, title: string, link: string, linkName: string) => html`
  <div class="heading">
    <h2 id=${id}>${title}</h2>
    <a href=${link}>${linkName}</a>
  </div>
`;

/**
 * The memory game and the user's decks, and then the other games.
 *
 * @slot - Notices, above the decks.
 * @slot install - How to install, below them.
 * @fires prefer - The player changed a setting. `detail` is its name and value.
 */
export class HomeScreen extends AppPart {
  static override styles = [shared, shortcutStyles, languageStyles, tileStyles, styles];
  static override properties = { isReadyOffline: { attribute: false } };

  /** Whether to say that the app has just been stored for use offline. */
  declare isReadyOffline?: boolean;

  protected override render(): unknown {
    const { app } = this;
    const { strings, builtIn, library = [] } = app;
    const { screens } = strings;
    const makeOwn = { name: strings.makeOwn, emoji: '📸', link: NEW_DECK };
    return html`
      <div class="page">
        <header class="bar">
          <h1>Flipdeck</h1>
          ${iconButton(screens.settings, LETTERS, () => this.#openSettings(), { opensDialog: true })}
          <a class="join button" href=${JOIN} title=${screens.join}>${strings.join}</a>
          <a class="new button main" href=${NEW_DECK} aria-label=${screens.new}
            >${icon(PLUS)}<span>${screens.new}</span></a
          >
        </header>
        ${homeworkList()} ${this.#hero()} ${unfinishedGame(this, app)} ${lastRooms(app)}
        ${lastRace(app)}
        <slot></slot>
        ${heading('own', strings.yourDecks, LIBRARY, screens.library)}
        <ul aria-labelledby="own">
          ${library.slice(0, OWN_DECKS).map((entry) => ownTile(entry, app))}
          ${library.length < 2 ? rowTile(makeOwn, strings.newDeckHint) : nothing}
        </ul>
        ${heading('built-in', strings.builtIn, RESULTS, screens.results)}
        <ul aria-labelledby="built-in">
          ${builtIn.filter(({ pairs }) => pairs).map((entry) => builtInTile(entry, app))}
          ${rowTile({ name: screens.words, emoji: '🌍', link: WORDS }, strings.wordsHint)}
        </ul>
        ${shortcuts(strings.otherGames, this.#otherGames())}
        <slot name="install"></slot>
        <footer>
          <small>
            ${strings.privacy} <a href="notices.txt">${strings.licences}</a> ·
            <a href="playground.html">${strings.playgroundTitle}</a>
          </small>
          ${languageChooser(strings, (language) => emit(this, 'prefer', ['language', language]))}
        </footer>
      </div>
      <div class="toast" role="status">
        ${this.isReadyOffline ? html`<p @animationend=${() => (this.isReadyOffline = false)}>${strings.readyOffline}</p>` : nothing}
      </div>
    `;
  }

  #hero() {
    const { calm } = this.app;
    const { line, title, action, link, image } = todayBanner(this.app);
    return html`
      <section class="hero ${calm ? 'calm' : ''}">
        <div>
          <p>${line}</p>
          <h2>${title}</h2>
          <a class="button" href=${link}>${action}</a>
        </div>
        <img alt="" ${picture(image)} />
      </section>
    `;
  }

  /** A built-in deck without pairs stands for the game that plays it. */
  #otherGames(): Shortcut[] {
    const { strings, builtIn } = this.app;
    const ofDecks = builtIn.flatMap((entry) => {
      const game = !entry.pairs && firstGameOf(entry);
      return game ? { name: game.name(strings), emoji: game.emoji, link: gameLink(entry.id) } : [];
    });
    const withSetup = SETUP_GAMES.map((game) => ({
      name: game.name(strings),
      emoji: game.emoji,
      link: setupLink(game),
    }));
    const littleOnes = { name: strings.screens.little, emoji: '🧸', link: LITTLE_ONES };
    return [littleOnes, ...ofDecks, ...withSetup];
  }

  async #openSettings() {
    const { SettingsSheet } = await import('./settings-sheet.js');
    const sheet =
      this.renderRoot.querySelector('settings-sheet') ??
      this.renderRoot.appendChild(new SettingsSheet());
    await sheet.open();
  }
}
