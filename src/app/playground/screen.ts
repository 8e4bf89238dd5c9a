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
import { Task } from '../forms/task.js';
import { optionRow } from './option-row.js';
import { styles } from './screen.styles.js';
import { type GameTag, type Option } from './tags.js';
import { Demo } from './demo.js';

/** The page of `flipdeck/pictures`, which is no game. */
const PICTURES = { tag: 'pictures' };
const PAGES = [...TAGS, PICTURES];

type Page = (typeof PAGES)[number];

const addressed = () => PAGES.find(({ tag }) => `#${tag}` === location.hash) ?? TAGS[0];

/** Each game, live, beside its options, its code and its latest events. One more page tries the pictures. */
export class PlaygroundScreen extends FormPart {
  static override styles = [tokens, formStyles, shellStyles, styles];

  #shown = addressed();
  /** A game that is not shown rests here, and comes back as it was left. */
  readonly #demos = new Map<GameTag, Demo>();
  #finder?: HTMLElement;
  readonly #loading = new Task(this);

  constructor() {
    super();
    // The screen lives as long as its page.
    addEventListener('hashchange', () => this.#show(addressed()));
    this.#loadFinder();
  }

  #show(shown: Page) {
    history.replaceState(null, '', `#${shown.tag}`);
    this.#shown = shown;
    this.#loadFinder();
    this.requestUpdate();
  }

  #loadFinder() {
    if (this.#shown !== PICTURES || this.#finder) return;
    void this.#loading.run(async () => {
      const { PictureFinder } = await import('./picture-finder.js');
      this.#finder = new PictureFinder();
    });
  }

  protected override render(): unknown {
    const { strings } = this;
    const game = TAGS.find((one) => one === this.#shown);
    return html`
      <main class="page">
        <header class="bar">
          ${iconLink(strings.allDecks, BACK, './', 'arrow')}
          <div>
            <h1>${strings.playgroundTitle}</h1>
            <small>${game ? strings.playground.hint : strings.playground.picturesHint}</small>
          </div>
        </header>
        ${segments(
          PAGES.map((one) => [one, one.tag]),
          this.#shown,
          (one) => this.#show(one),
        )}
        ${game ? this.#game(game) : (this.#finder ?? this.#loading.render(this.app.strings))}
      </main>
    `;
  }

  #game(game: GameTag) {
    const { strings } = this;
    const { tag, options } = game;
    const demo = this.#demos.get(game) ?? new Demo(game, () => this.requestUpdate());
    this.#demos.set(game, demo);
    const row = (option: Option) =>
      optionRow(option, demo.get(option), strings.playground.unset, (value) =>
        demo.set(option, value),
      );
    return html`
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
    `;
  }
}
