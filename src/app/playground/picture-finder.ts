import { css, html, nothing } from 'lit';
import { define } from '../../../components/common/define.js';
import { suggest, type Suggestion } from '../../pictures/index.js';
import { LANGUAGES } from '../../pictures/words/load.js';
import { valueOf } from '../forms/controls.js';
import { FormPart } from '../forms/part.js';
import { Task } from '../forms/task.js';
import { choice } from '../parts/settings.js';
import { drawing, indexFailure } from '../pictures/controls.js';
import { copyable, sectionStyles } from '../share/copyable.js';
import { languagesByName } from '../words/languages.js';
import { suggestCode } from './code.js';

/** A common word has dozens. */
const MOST_SHOWN = 6;

/** Tries `flipdeck/pictures`: what `suggest` gives for some words, and the code that asks it. */
export class PictureFinder extends FormPart {
  static override styles = [
    sectionStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
        align-items: start;
        gap: 12px 20px;
      }
      .setting {
        margin-inline: 8px;
      }
      textarea[readonly] {
        word-break: normal;
        field-sizing: content;
      }
      h3 {
        margin: 0 0 4px;
        color: inherit;
        font-size: 1rem;
        overflow-wrap: anywhere;
      }
      ul {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 6px;
      }
      li {
        display: flex;
        align-items: center;
        gap: 8px;
        padding: 4px 10px 4px 6px;
        border: 1px dashed var(--_muted);
        border-radius: 14px;
        font-size: 0.875rem;

        &:has(code) {
          border: 2px solid var(--_link);
        }
      }
      code {
        color: var(--_link);
        font-family: ui-monospace, monospace;
        font-weight: 600;
      }
    `,
  ];

  #text = 'a dog\nbananas\nbat\nfreedom';
  #language = 'en';
  /** Unset while a language's words download. */
  #found?: readonly (readonly [word: string, suggestions: readonly Suggestion[]])[];
  #failure?: unknown;
  #searches = 0;

  readonly #copying = new Task(this);

  get #words() {
    return this.#text.split('\n').flatMap((line) => line.trim() || []);
  }

  protected override firstUpdated(): void {
    void this.#search();
  }

  readonly #search = async () => {
    const search = ++this.#searches;
    const [outcome] = await Promise.allSettled([
      Promise.all(
        this.#words.map(async (word) => [word, await suggest(word, this.#language)] as const),
      ),
    ]);
    if (search !== this.#searches) return;
    this.#found = outcome.status === 'fulfilled' ? outcome.value : undefined;
    this.#failure = outcome.status === 'rejected' ? outcome.reason : undefined;
    this.requestUpdate();
  };

  #change(text: string, language: string) {
    if (language !== this.#language) this.#found = this.#failure = undefined;
    this.#text = text;
    this.#language = language;
    this.requestUpdate();
    void this.#search();
  }

  protected override render(): unknown {
    const { strings } = this;
    const languages = languagesByName(LANGUAGES, this.lang);
    const text = suggestCode(this.#words, this.#language);
    const label = strings.playground.code;
    return html`
      <section class="stack panel">
        <h2 id="words">${strings.playground.words}</h2>
        <textarea
          aria-labelledby="words"
          dir="auto"
          rows="5"
          lang=${this.#language}
          .value=${this.#text}
          @input=${(event: Event) => this.#change(valueOf(event), this.#language)}
        ></textarea>
        ${choice(strings.language, languages, this.#language, (tag) => this.#change(this.#text, tag))}
      </section>
      <section class="stack panel">
        <h2>${strings.playground.found}</h2>
        ${this.#results()}
      </section>
      <section class="stack panel">
        <h2>${label}</h2>
        <p class="caution">${strings.playground.needsPackage}</p>
        ${copyable(this.#copying, strings, { label, text, rows: 8, action: strings.copy })}
        ${this.#copying.render(this.app.strings)}
      </section>
    `;
  }

  #results() {
    const { strings } = this;
    if (this.#failure) return indexFailure(this.#failure, strings, this.#search);
    if (!this.#found) return html`<progress aria-label=${strings.working}></progress>`;
    if (!this.#found.length) return html`<small>${strings.addPictures.typeToSearch}</small>`;
    return this.#found.map(
      ([word, all]) => html`
        <div>
          <h3 lang=${this.#language}><bdi>${word}</bdi></h3>
          <ul lang=${this.#language}>
            ${all.slice(0, MOST_SHOWN).map(tile)}
          </ul>
          ${!all.length || all.length > MOST_SHOWN ? html`<small>${strings.addPictures.found(all.length)}</small>` : nothing}
        </div>
      `,
    );
  }
}

const tile = ({ emoji, name, sure }: Suggestion) =>
  html`<li>
    ${drawing(emoji)}<bdi>${name}</bdi>${sure ? html`<code lang="en">sure</code>` : nothing}
  </li>`;

define({ 'picture-finder': PictureFinder });
