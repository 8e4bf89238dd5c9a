import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../../../components/common/icons.js';
import { tokens } from '../../../components/common/theme.js';
import { BACK } from '../parts/icons.js';
import { segments } from '../parts/settings.js';
import { styles as shellStyles } from '../shell.styles.js';
import { StudioPart } from '../studio/part.js';
import { studio } from '../studio/styles.js';
import { optionRow } from './option-row.js';
import { styles } from './screen.styles.js';
import { TAGS, type Chosen, type GameTag, type Option } from './tags.js';

const EVENTS_SHOWN = 6;
/** An event's detail can hold a picture. */
const DETAIL_SHOWN = 160;

const addressed = () => TAGS.find(({ tag }) => `#${tag}` === location.hash) ?? TAGS[0];

/** Each game, live, beside its options, its code and its latest events. */
export class PlaygroundScreen extends StudioPart {
  static override styles = [tokens, studio, shellStyles, styles];

  #shown = addressed();
  #game = this.#create();
  #chosen: Chosen = new Map();
  #heard: readonly (readonly [type: string, detail: string])[] = [];

  constructor() {
    super();
    // The screen lives as long as its page.
    addEventListener('hashchange', () => this.#show(addressed()));
  }

  #create() {
    const game = document.createElement(this.#shown.tag);
    for (const type of this.#shown.events) {
      game.addEventListener(type, (event) => {
        const detail = JSON.stringify((event as CustomEvent).detail).slice(0, DETAIL_SHOWN);
        this.#heard = [[type, detail] as const, ...this.#heard].slice(0, EVENTS_SHOWN);
        this.requestUpdate();
      });
    }
    return game;
  }

  #show(shown: GameTag) {
    if (shown === this.#shown) return;
    history.replaceState(null, '', `#${shown.tag}`);
    this.#shown = shown;
    this.#game = this.#create();
    this.#chosen = new Map();
    this.#heard = [];
    this.requestUpdate();
  }

  #set(option: Option, value: string | undefined) {
    const chosen = new Map(this.#chosen);
    if (value === undefined) {
      chosen.delete(option);
      this.#game.removeAttribute(option.name);
    } else {
      chosen.set(option, value);
      this.#game.setAttribute(option.name, value);
    }
    this.#chosen = chosen;
    this.requestUpdate();
  }

  protected override render(): unknown {
    const { strings } = this.app;
    const words = this.words.playground;
    const { tag, options } = this.#shown;
    const row = (option: Option) =>
      optionRow(option, this.#chosen.get(option), words.unset, (value) => this.#set(option, value));
    return html`
      <main class="page">
        <header class="bar">
          <a class="button round arrow" href="./" aria-label=${strings.allDecks}>${icon(BACK)}</a>
          <div>
            <h1>${strings.playground}</h1>
            <small>${words.hint}</small>
          </div>
        </header>
        ${segments(
          TAGS.map((one) => [one, one.tag]),
          this.#shown,
          (one) => this.#show(one),
        )}
        <div class="columns">
          <div class="stage">${this.#game}</div>
          <section class="options panel">
            <h2>${words.options}</h2>
            ${keyed(
              tag,
              html`<ul>
                ${options.map(row)}
              </ul>`,
            )}
          </section>
          <code-section .tag=${tag} .chosen=${this.#chosen}></code-section>
          <section class="events stack panel">
            <h2>${words.events}</h2>
            <ol dir="ltr">
              ${this.#heard.map(([type, detail]) => html`<li>${type} <span>${detail}</span></li>`)}
            </ol>
          </section>
        </div>
      </main>
    `;
  }
}
