import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { emit } from '../../../components/common/emit.js';
import { icon, TICK } from '../../../components/common/icons.js';
import { AppPart, setSwitch } from '../context.js';
import type { OpenEntry } from '../decks/entry.js';
import type { Game, LevelGame, SetupGame } from '../games/definition.js';
import { prefixOf, SETUP_GAMES } from '../games/index.js';
import {
  changeLevel,
  describeLevel,
  playedLevel,
  rememberedGame,
  rememberedLevel,
  rememberLevel,
  speaks,
  type Level,
} from '../games/level.js';
import type { Choice, GameMenu, Menus, Way } from '../games/menu.js';
import { gameLink, onlineLink, resultsLink, setupLink } from '../links.js';
import { chips, chipStyles } from '../parts/chips.js';
import { emojiPicture } from '../parts/emoji.js';
import { CHART, MORE } from '../parts/icons.js';
import { settingStyles, toggle } from '../parts/settings.js';
import { stars } from '../parts/stars.js';
import { prefer, preference } from '../preferences.js';
import { bestAt, persistKey, resultsAt } from '../results/records.js';
import { shared } from '../styles.js';
import { styles } from './setup.styles.js';

/** What is remembered of a game that is chosen for a room. */
const inRoom = (game: Game) => `${prefixOf(game, '-')}online`;

const wayRow = ({ name, hint, emoji, isChosen, choose }: Way) => html`
  <label>
    <input type="radio" name="way" .checked=${live(isChosen)} @change=${choose} />
    ${emojiPicture(emoji)}
    <span><b>${name}</b> <small>${hint}</small></span>
    ${icon(TICK)}
  </label>
`;

/**
 * What to play with a deck, how large, and Play. Each choice is remembered at once, and read back
 * from there.
 *
 * @slot - What comes after Play.
 * @fires choose - The game or the level changed.
 */
export class DeckSetup extends AppPart {
  static override styles = [shared, settingStyles, chipStyles, styles];
  static override properties = {
    entry: { attribute: false },
    menus: { attribute: false },
    isOpen: { state: true },
  };

  declare entry: OpenEntry;
  declare menus: Menus;
  /** Whether the settings behind More show. */
  declare private isOpen?: boolean;

  get #chosen() {
    return preference(`game:${this.entry.id}`);
  }

  #choose(name: string) {
    prefer(`game:${this.entry.id}`, name);
    this.requestUpdate();
    emit(this, 'choose');
  }

  #choiceOf(game: LevelGame): Choice {
    const { entry } = this;
    const level = rememberedLevel(entry, game);
    const isOnline = this.#chosen === inRoom(game);
    const set = (change: Level, toRoom = isOnline) => {
      rememberLevel(entry, changeLevel(level, change));
      this.#choose(toRoom ? inRoom(game) : game.id);
    };
    return { deck: entry, strings: this.app.strings, level, isOnline, isCalm: this.app.calm, set };
  }

  protected override render(): unknown {
    const { entry, menus } = this;
    const { strings } = this.app;
    const others = SETUP_GAMES.filter((game) => game.canPlay(entry) && game.suits(entry));
    const leading = others.filter((game) => game.isOwnDeck(entry.deck));
    const other = this.#chosen ? others.find(({ id }) => id === this.#chosen) : leading[0];
    const online = [...menus.keys()].find((game) => inRoom(game) === this.#chosen);
    const game = other ? undefined : (online ?? rememberedGame(entry));
    const menu = game && menus.get(game);
    const ways = [...menus].flatMap(([one, its]) =>
      its
        .ways(this.#choiceOf(one))
        .map((way) => ({ ...way, isChosen: way.isChosen && one === game })),
    );
    const wayTo = (one: SetupGame) => this.#wayTo(one, one === other);
    const trailing = others.filter((one) => !leading.includes(one));
    return html`
      <div class="ways panel" role="radiogroup" aria-label=${strings.mode}>
        ${[...leading.map(wayTo), ...ways, ...trailing.map(wayTo)].map(wayRow)}
      </div>
      <div class="rest">
        ${game && menu ? this.#level(game, menu) : nothing}
        ${other && html`<a class="play button main" href=${setupLink(other, entry.id)}>${strings.play}</a>`}
        <slot></slot>
      </div>
    `;
  }

  #wayTo(game: SetupGame, isChosen: boolean): Way {
    const { strings } = this.app;
    const [name, hint] = [game.name(strings), game.hint(strings)];
    return { name, hint, emoji: game.emoji, isChosen, choose: () => this.#choose(game.id) };
  }

  #level(game: LevelGame, menu: GameMenu) {
    const choice = this.#choiceOf(game);
    const { strings } = choice;
    return html`
      ${menu.questions(choice)}
      <div class="sizes">
        <small aria-hidden="true">${menu.sizesName(strings)}</small>
        ${this.#sizes(game, menu, choice)}
        <button class="button" aria-expanded=${!!this.isOpen} @click=${this.#toggleMore}>
          ${strings.moreOptions}${icon(MORE)}
        </button>
      </div>
      ${this.isOpen ? this.#more(game, menu, choice) : nothing} ${this.#play(game, choice)}
    `;
  }

  #sizes(game: LevelGame, menu: GameMenu, { level, strings, set }: Choice) {
    const sizes = menu.sizes(this.entry);
    const isLevels = (size: Level) => menu.sizeLabel(size) === menu.sizeLabel(level);
    // A size that was set behind More takes the place of the nearest.
    const distance = (size: Level) => Math.abs(game.size(size) - game.size(level));
    const chosen = sizes.find(isLevels) ?? sizes.toSorted((a, b) => distance(a) - distance(b))[0];
    const options = sizes.map(
      (size) => [size, menu.sizeLabel(size === chosen ? level : size)] as const,
    );
    return chips(menu.sizesName(strings), options, chosen, (size) => set(size ?? {}));
  }

  async #toggleMore() {
    this.isOpen = !this.isOpen;
    await this.updateComplete;
    this.renderRoot.querySelector('.more')?.scrollIntoView({ block: 'nearest' });
  }

  #more(game: LevelGame, menu: GameMenu, choice: Choice) {
    const { id } = this.entry;
    const { strings } = choice;
    const setSpeaking = (isOn: boolean) => setSwitch(this, `speak:${id}`, isOn);
    return html`
      <div class="more panel">
        ${menu.fields(choice)}
        ${game.canSpeak ? toggle(strings.speak, speaks(id), setSpeaking) : nothing}
      </div>
    `;
  }

  #play(game: LevelGame, { level, isOnline, strings }: Choice) {
    const { id } = this.entry;
    const played = playedLevel(level);
    if (isOnline) {
      const link = onlineLink(game, id, changeLevel(played, game.inRoom ?? {}));
      return html`<a class="play button main" href=${link}>${strings.screens.online}</a>`;
    }
    const isBegun = this.app.records?.unfinished.some(({ key }) => key === persistKey(id, played));
    return html`
      <a class="play button main" href=${gameLink(id, level)}
        >${isBegun ? strings.continue : strings.play}</a
      >
      ${this.#standing(game, played)}
    `;
  }

  /** The level in words, so that no setting hides behind More, and what was achieved at it. */
  #standing(game: LevelGame, level: Level) {
    const { id } = this.entry;
    const { strings, records } = this.app;
    const line = html`<small>${describeLevel(level, strings)}</small>`;
    const results = resultsAt(id, level, records);
    // A size alone is plain to see above.
    if (!results) return Object.keys(level).length > 1 ? line : nothing;
    const best = bestAt(id, level, records);
    const score = best?.score ?? 0;
    const achieved =
      game.scoring(level) === 'grade'
        ? `${strings.bestGrade} ${strings.percent(score)}`
        : html`${strings.bestScore} ${score} ${stars(best?.stars ?? 0, strings)}`;
    return html`
      <a class="standing panel" href=${resultsLink(id, level)}>
        <div><b>${best ? achieved : strings.games(results.length)}</b> ${line}</div>
        <span>${icon(CHART)}${strings.screens.results}</span>
      </a>
    `;
  }
}
