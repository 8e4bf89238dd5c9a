import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { TAGS } from 'virtual:games';
import { tokens } from '../../../components/common/theme.js';
import { iconLink } from '../parts/buttons.js';
import { BACK } from '../parts/icons.js';
import { segments } from '../parts/settings.js';
import { styles as shellStyles } from '../shell.styles.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { optionRow } from './option-row.js';
import { styles } from './screen.styles.js';
import { type GameTag, type Option } from './tags.js';
import { Demo } from './demo.js';

const addressed = () => TAGS.find(({ tag }) => `#${tag}` === location.hash) ?? TAGS[0];

/** Each game, live, beside its options, its code and its latest events. */
export class PlaygroundScreen extends FormPart {
  static override styles = [tokens, formStyles, shellStyles, styles];

  #shown = addressed();
  /** A game that is not shown rests here, and comes back as it was left. */
  readonly #demos = new Map<GameTag, Demo>();

  constructor() {
    super();
    // The screen lives as long as its page.
    addEventListener('hashchange', () => this.#show(addressed()));
  }

  get #demo() {
    const demo = this.#demos.get(this.#shown) ?? new Demo(this.#shown, () => this.requestUpdate());
    this.#demos.set(this.#shown, demo);
    return demo;
  }

  #show(shown: GameTag) {
    history.replaceState(null, '', `#${shown.tag}`);
    this.#shown = shown;
    this.requestUpdate();
  }

  protected override render(): unknown {
    const { strings } = this;
    const { tag, options } = this.#shown;
    const demo = this.#demo;
    const row = (option: Option) =>
      optionRow(option, demo.get(option), strings.playground.unset, (value) =>
        demo.set(option, value),
      );
    return html`
      <main class="page">
        <header class="bar">
          ${iconLink(strings.allDecks, BACK, './', 'arrow')}
          <div>
            <h1>${strings.playgroundTitle}</h1>
            <small>${strings.playground.hint}</small>
          </div>
        </header>
        ${segments(
          TAGS.map((one) => [one, one.tag]),
          this.#shown,
          (one) => this.#show(one),
        )}
        <div class="columns">
          <div class="stage">${demo.game}</div>
          <section class="options panel">
            <h2>${strings.playground.options}</h2>
            ${keyed(
              tag,
              html`<ul>
                ${options.map(row)}
              </ul>`,
            )}
          </section>
          <code-section .tag=${tag} .chosen=${demo.chosen}></code-section>
          <section class="events stack panel">
            <h2>${strings.playground.events}</h2>
            <ol dir="ltr">
              ${demo.heard.map(([type, detail]) => html`<li>${type} <span>${detail}</span></li>`)}
            </ol>
          </section>
        </div>
      </main>
    `;
  }
}
