import { html, nothing } from 'lit';
import { sidesOf, type Card, type Deck } from '../../deck/deck.js';
import { finish } from '../../deck/draft.js';
import { listDecks, type StoredDeck } from '../../store/decks.js';
import type { DeckSize } from '../games/definition.js';
import { describeLevel, changeLevel, rememberedLevel, type Level } from '../games/level.js';
import { firstGameOf, gameOf, LEVEL_GAMES } from '../games/index.js';
import type { Menus } from '../games/menu.js';
import { emojiPicture } from '../parts/emoji.js';
import { choice, segments, toggle } from '../parts/settings.js';
import { titleBar } from '../parts/title-bar.js';
import { editLink, handOutLink, printLink } from '../links.js';
import { navigate } from '../navigation.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { isScenes, linksTo, type Handout, type Links } from './handout.js';
import {
  keepPurpose,
  keepSettings,
  purposesOf,
  settingsOf,
  type Purpose,
  type Settings,
} from './purposes.js';
import { styles } from './screen.styles.js';

const EMOJI = { homework: '📝', play: '🔗', site: '🌐', print: '🖨️' };

/** A puzzle opens on its deck's first picture. */
function openingOn(deck: Deck, picture?: string): Deck {
  const rank = (card: Card) =>
    Number(!!picture && sidesOf(card).some(({ image }) => image === picture));
  return { ...deck, cards: deck.cards.toSorted((a, b) => rank(b) - rank(a)) };
}

/** The ways to give a deck to others, by their purpose, each with its own settings. */
export class HandOutScreen extends FormPart {
  static override properties = {
    stored: { attribute: false },
    size: { attribute: false },
    isBuiltIn: { attribute: false },
    menus: { attribute: false },
    purpose: { attribute: false },
    picture: { attribute: false },
    handout: { state: true },
    links: { state: true },
  };
  static override styles = [formStyles, styles];

  declare stored: StoredDeck;
  declare size: DeckSize;
  /** Whether every copy of the app has the deck. */
  declare isBuiltIn: boolean;
  declare menus: Menus;
  declare purpose: Purpose;
  /** The address of the picture that a puzzle should open on. */
  declare picture?: string;
  declare private handout?: Handout;
  declare private links?: Links;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('focus', this.#onFocus);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('focus', this.#onFocus);
  }

  readonly #onFocus = () => void this.#reopenIfEdited();

  /** Otherwise pupils would get the deck as it was before an edit in another tab. */
  async #reopenIfEdited() {
    const { id, changed } = this.stored;
    const listing = (await listDecks().catch(() => [])).find((one) => one.id === id);
    if (listing && listing.changed !== changed && this.isConnected)
      navigate(location.hash, 'replace');
  }

  protected override willUpdate(): void {
    if (!this.handout && firstGameOf(this.size)) void this.#read();
  }

  async #read() {
    const { purpose, isBuiltIn } = this;
    const { id, media } = this.stored;
    const { untitled, lang } = this.app.strings;
    const deck = openingOn(finish(this.stored.deck), purpose === 'homework' ? '' : this.picture);
    const title = deck.title ?? untitled;
    const handout = { id, deck, media, title, isBuiltIn, lang, ...settingsOf(this.size, purpose) };
    this.handout = handout;
    // The earlier link has other settings, and must not be copied while the new one is made.
    this.links = undefined;
    const links = purpose === 'homework' ? undefined : await linksTo(handout);
    if (handout === this.handout) this.links = links;
  }

  /** The address follows, so that Back and a reload come to the same. */
  #choose(purpose: Purpose, picture = this.picture) {
    const { id } = this.stored;
    [this.purpose, this.picture] = [purpose, picture];
    keepPurpose(id, purpose);
    history.replaceState(history.state, '', handOutLink(id, purpose, picture));
    void this.#read();
  }

  #change(handout: Handout, settings: Partial<Settings>) {
    keepSettings(handout.id, this.purpose, { ...handout, ...settings });
    void this.#read();
  }

  protected override render(): unknown {
    const { handout } = this;
    const { strings } = this.app;
    return html`
      <div class="page">
        ${titleBar(strings.screens.share, strings, html`<small>${this.stored.deck.title}</small>`)}
        ${handout ? [this.#purposes(handout), this.#settings(handout), this.#section(handout)] : this.#tooFew()}
      </div>
    `;
  }

  #tooFew() {
    return html`
      <div class="notice panel">
        <p>${this.strings.needsTwo}</p>
        <a class="button" href=${editLink(this.stored.id)} data-replace
          >${this.app.strings.screens.edit}</a
        >
      </div>
    `;
  }

  #firstPicture(deck: Deck) {
    const { picture } = this.strings;
    const options = deck.cards.flatMap((card, index) => {
      const { image, alt = `${picture} ${index + 1}` } =
        sidesOf(card).find((face) => face.image) ?? {};
      return image ? [[image, alt] as const] : [];
    });
    return choice(picture, options, options[0]?.[0] ?? '', (image) =>
      this.#choose(this.purpose, image),
    );
  }

  #purposes({ id, deck }: Handout) {
    const { purposes, screens } = this.strings;
    const button = (purpose: Purpose) => html`
      <button
        class="panel"
        aria-pressed=${purpose === this.purpose}
        @click=${() => this.#choose(purpose)}
      >
        ${emojiPicture(EMOJI[purpose])}${purposes[purpose]}
      </button>
    `;
    return html`<nav aria-label=${screens.share}>
      ${purposesOf(this.size).map(button)}
      <a class="panel" ?hidden=${isScenes(deck)} href=${printLink(id)}
        >${emojiPicture(EMOJI.print)}${screens.print}</a
      >
    </nav>`;
  }

  #settings(handout: Handout) {
    const { strings } = this.app;
    const { level, speak } = handout;
    const { size, purpose } = this;
    const isHomework = purpose === 'homework';
    const game = gameOf(level);
    const games = LEVEL_GAMES.filter((one) => one.canPlay(size)).map(
      (one) => [one, one.name(strings)] as const,
    );
    const change = (settings: Partial<Settings>) => this.#change(handout, settings);
    const set = (attributes: Level) => change({ level: changeLevel(level, attributes) });
    const menu = this.menus.get(game);
    const chosen = { deck: size, strings, level, set, isOutsideApp: purpose === 'site' };
    return html`
      ${games.length > 1 && !isHomework ? segments(games, game, (one) => change({ level: rememberedLevel(size, one) })) : nothing}
      <details class="panel">
        <summary>${this.strings.settings} <span>${describeLevel(level, strings)}</span></summary>
        ${isHomework ? nothing : menu?.modeFields(chosen)} ${menu?.fields(chosen)}
        ${game.canSpeak ? toggle(strings.speak, speak, (speak) => change({ speak })) : nothing}
        ${game.opensOnPicture ? this.#firstPicture(handout.deck) : nothing}
      </details>
    `;
  }

  #section(handout: Handout) {
    switch (this.purpose) {
      case 'homework':
        return html`<homework-section .handout=${handout}></homework-section>`;
      case 'play':
        return html`<play-section .handout=${handout} .links=${this.links}></play-section>`;
      case 'site':
        return html`<site-section .handout=${handout} .links=${this.links}></site-section>`;
    }
  }
}
