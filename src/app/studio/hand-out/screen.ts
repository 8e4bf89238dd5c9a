import { css, html } from 'lit';
import { finish } from '../../../deck/draft.js';
import type { StoredDeck } from '../../../store/decks.js';
import { describeLevel, rememberedLevel, speaks } from '../../level.js';
import { levelFields } from '../../parts/level-fields.js';
import { toggle } from '../../parts/settings.js';
import { titleBar } from '../../parts/title-bar.js';
import { editLink } from '../../routes.js';
import { StudioPart } from '../part.js';
import { studio } from '../styles.js';
import { linksTo, type Handout, type Links } from './handout.js';

/** Every way to give a deck to others, under one choice of settings. */
export class HandOutScreen extends StudioPart {
  static override properties = {
    stored: { attribute: false },
    handout: { state: true },
    links: { state: true },
  };
  static override styles = [
    studio,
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
  declare private handout?: Handout;
  declare private links?: Links;

  protected override willUpdate(): void {
    if (this.handout) return;
    const { id, media } = this.stored;
    const { untitled, lang } = this.app.strings;
    const deck = finish(this.stored.deck);
    const level = rememberedLevel({ id, pairs: deck.cards.length });
    void this.#set({
      id,
      deck,
      media,
      title: deck.title ?? untitled,
      level,
      speak: speaks(id),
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
    if (!handout) return undefined;
    return html`
      <div class="page">
        ${titleBar(strings.screens.share, strings, html`<small>${handout.title}</small>`)}
        ${handout.deck.cards.length < 2 ? this.#tooFew(handout) : this.#ways(handout)}
      </div>
    `;
  }

  #tooFew({ id }: Handout) {
    return html`
      <div class="notice panel">
        <p>${this.words.needsTwo}</p>
        <a class="button" href=${editLink(id)} data-replace>${this.app.strings.screens.edit}</a>
      </div>
    `;
  }

  #ways(handout: Handout) {
    const { strings } = this.app;
    const { level, speak, deck } = handout;
    const change = (settings: Partial<Handout>) => void this.#set({ ...handout, ...settings });
    return html`
      <details class="panel">
        <summary>${this.words.settings} <span>${describeLevel(level, strings)}</span></summary>
        ${levelFields(level, deck.cards.length, strings, (level) => change({ level }))}
        ${toggle(strings.speak, speak, (speak) => change({ speak }))}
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
