import { css, html, nothing } from 'lit';
import { sidesOf, type Card, type Deck } from '../../deck/deck.js';
import { finish } from '../../deck/draft.js';
import { listingOf, type StoredDeck } from '../../store/decks.js';
import type { DeckSize } from '../games/definition.js';
import { describeLevel, changeLevel, rememberedLevel, speaks, type Level } from '../games/level.js';
import { firstGameOf, gameOf, LEVEL_GAMES } from '../games/index.js';
import type { Menus } from '../games/menu.js';
import { choice, segments, toggle } from '../parts/settings.js';
import { titleBar } from '../parts/title-bar.js';
import { editLink } from '../links.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { linksTo, type Handout, type Links } from './handout.js';

/** A puzzle opens on its deck's first picture. */
function openingOn(deck: Deck, picture?: string): Deck {
  const rank = (card: Card) =>
    Number(!!picture && sidesOf(card).some(({ image }) => image === picture));
  return { ...deck, cards: deck.cards.toSorted((a, b) => rank(b) - rank(a)) };
}

/** Every way to give a deck to others, under one choice of settings. */
export class HandOutScreen extends FormPart {
  static override properties = {
    stored: { attribute: false },
    builtIn: { attribute: false },
    menus: { attribute: false },
    level: { attribute: false },
    picture: { attribute: false },
    handout: { state: true },
    links: { state: true },
  };
  static override styles = [
    formStyles,
    css`
      :host {
        --_page: 1000px;
      }
      .columns {
        @container (min-width: 720px) {
          grid-template-columns: repeat(2, minmax(0, 1fr));
          align-items: start;
        }
      }
      summary span {
        color: var(--_muted);
        font-weight: 400;
      }
    `,
  ];

  declare stored: StoredDeck;
  /** Set for a deck that every copy of the app has. */
  declare builtIn?: DeckSize;
  declare menus: Menus;
  /** The level to begin with, which also says which game. */
  declare level?: Level;
  /** The address of the picture that a puzzle should open on. */
  declare picture?: string;
  declare private handout?: Handout;
  declare private links?: Links;

  #entry!: DeckSize;

  protected override willUpdate(): void {
    if (this.handout) return;
    const { id, media } = this.stored;
    const { untitled, lang } = this.app.strings;
    const deck = openingOn(finish(this.stored.deck), this.picture);
    const { builtIn } = this;
    const entry = (this.#entry = builtIn ?? listingOf(id, deck, 0));
    const game = firstGameOf(entry);
    if (!game) return;
    const asked =
      this.level && gameOf(this.level).canPlay(entry) ? this.level : rememberedLevel(entry, game);
    const level = gameOf(asked).within(entry, asked);
    void this.#set({
      id,
      deck,
      media,
      title: deck.title ?? untitled,
      level,
      speak: speaks(id),
      isBuiltIn: !!builtIn,
      lang,
    });
  }

  async #set(handout: Handout) {
    this.handout = handout;
    const links = await linksTo(handout);
    if (handout === this.handout) this.links = links;
  }

  protected override render(): unknown {
    const { handout } = this;
    const { strings } = this.app;
    return html`
      <div class="page">
        ${titleBar(strings.screens.share, strings, html`<small>${this.stored.deck.title}</small>`)}
        ${handout ? this.#ways(handout) : this.#tooFew()}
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

  #firstPicture(deck: Deck, choose: (deck: Deck) => void) {
    const { picture } = this.strings;
    const options = deck.cards.flatMap((card, index) => {
      const { image, alt = `${picture} ${index + 1}` } =
        sidesOf(card).find((face) => face.image) ?? {};
      return image ? [[image, alt] as const] : [];
    });
    return choice(picture, options, options[0]?.[0] ?? '', (image) =>
      choose(openingOn(deck, image)),
    );
  }

  #ways(handout: Handout) {
    const { strings } = this.app;
    const { level, speak } = handout;
    const entry = this.#entry;
    const game = gameOf(level);
    const games = LEVEL_GAMES.filter((one) => one.canPlay(entry)).map(
      (one) => [one, one.name(strings)] as const,
    );
    const change = (settings: Partial<Handout>) => void this.#set({ ...handout, ...settings });
    const set = (attributes: Level) =>
      change({ level: changeLevel(level, { ...attributes, layout: '0' }) });
    const [menu, chosen] = [this.menus.get(game), { deck: entry, strings, level, set }];
    return html`
      ${games.length > 1 ? segments(games, game, (one) => change({ level: rememberedLevel(entry, one) })) : nothing}
      <details class="panel">
        <summary>${this.strings.settings} <span>${describeLevel(level, strings)}</span></summary>
        ${menu?.modeFields(chosen)} ${menu?.fields(chosen)}
        ${game.canSpeak ? toggle(strings.speak, speak, (speak) => change({ speak })) : nothing}
        ${game.opensOnPicture ? this.#firstPicture(handout.deck, (deck) => change({ deck })) : nothing}
      </details>
      <div class="columns stack">
        <div class="stack">
          <link-section .handout=${handout} .links=${this.links}></link-section>
          <file-section .handout=${handout}></file-section>
        </div>
        <site-section .handout=${handout} .links=${this.links}></site-section>
      </div>
    `;
  }
}
