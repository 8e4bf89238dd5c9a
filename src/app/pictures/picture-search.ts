import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { emit } from '../../../components/common/emit.js';
import { searchPictures } from '../../pictures/words/search.js';
import { valueOf } from '../forms/controls.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { sheet } from '../parts/sheet.js';
import { drawing, indexFailure, tileStyles } from './controls.js';
import { PictureNames } from './names.js';

const MOST_SHOWN = 60;

export interface SearchRequest {
  /** What the picture is for. Its pictures show until something is typed. */
  readonly word?: string;
  /** Searched besides the user's own. */
  readonly languages: readonly (string | undefined)[];
  readonly suggested?: readonly string[];
  readonly chosen?: string;
  readonly isTaken?: (emoji: string) => boolean;
}

/**
 * A sheet that searches the library. It opens when it is attached.
 *
 * @fires pick - `detail` is the picture, or `null` for no picture.
 * @fires done - The sheet closed.
 */
export class PictureSearch extends FormPart {
  static override properties = { request: { attribute: false }, query: { state: true } };
  static override styles = [
    formStyles,
    tileStyles,
    css`
      :host {
        --_sheet: 440px;
        display: contents;
      }
      .results {
        /* The field stays put while the results change. */
        height: min(272px, 45dvh);
        margin: -4px;
        padding: 4px;
        overflow-y: auto;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(52px, 1fr));
        gap: 6px;
      }
      .tile {
        width: 100%;
        height: 56px;
      }
      p {
        color: var(--_muted);
        text-align: center;

        &:not(:empty, .unseen) {
          padding: 24px 8px;
        }
      }
    `,
  ];

  declare request: SearchRequest;
  declare private query?: string;

  readonly #names = new PictureNames(this);

  readonly #load = () => this.#names.load([this.app.strings.lang, ...this.request.languages]);

  protected override firstUpdated(): void {
    void this.#load();
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  #found() {
    const { word = '', suggested, chosen } = this.request;
    const search = (text: string) =>
      searchPictures(text, this.#names.indexes).map(({ emoji }) => emoji);
    if (this.query?.trim()) return search(this.query);
    return [
      ...new Set([...(chosen ? [chosen] : []), ...(suggested?.length ? suggested : search(word))]),
    ];
  }

  #pick(emoji: string | null) {
    emit(this, 'pick', emoji && { emoji, name: this.#names.nameOf(emoji) });
    this.renderRoot.querySelector('dialog')?.close();
  }

  protected override render(): unknown {
    const { strings } = this;
    const { word, chosen } = this.request;
    const { failure } = this.#names;
    const content = html`
      <input
        type="search"
        dir="auto"
        autofocus
        autocomplete="off"
        aria-label=${strings.addPictures.search}
        placeholder=${strings.addPictures.search}
        @input=${(event: Event) => (this.query = valueOf(event))}
      />
      <div class="results">
        ${failure ? indexFailure(failure, strings, this.#load) : this.#results()}
      </div>
      ${chosen && html`<button class="button" @click=${() => this.#pick(null)}>${strings.addPictures.none}</button>`}
    `;
    const title = word
      ? strings.addPictures.pictureFor(word.slice(0, 60))
      : strings.addPictures.library;
    return sheet(title, this.app.strings, content, () => emit(this, 'done'));
  }

  #results() {
    const { strings } = this;
    if (!this.#names.indexes.length)
      return html`<progress aria-label=${strings.working}></progress>`;
    const found = this.#found().slice(0, MOST_SHOWN);
    const status = this.query?.trim() ? strings.addPictures.found(found.length) : '';
    return html`
      <p role="status" class=${found.length ? 'unseen' : ''}>
        ${status || (found.length ? nothing : strings.addPictures.typeToSearch)}
      </p>
      <ul>
        ${repeat(
          found,
          (emoji) => emoji,
          (emoji) => this.#tile(emoji),
        )}
      </ul>
    `;
  }

  #tile(emoji: string) {
    const { chosen, isTaken } = this.request;
    const taken = emoji !== chosen && !!isTaken?.(emoji);
    const name = this.#names.nameOf(emoji);
    const label = taken ? this.strings.addPictures.taken(name) : name;
    return html`
      <li>
        <button
          class="tile ${emoji === chosen ? 'chosen' : ''}"
          aria-label=${label}
          aria-current=${emoji === chosen}
          title=${label}
          ?disabled=${taken}
          @click=${() => this.#pick(emoji)}
        >
          ${drawing(emoji)}
        </button>
      </li>
    `;
  }
}

export interface Picked {
  readonly emoji: string;
  readonly name: string;
}

declare global {
  interface HTMLElementEventMap {
    pick: CustomEvent<Picked | null>;
  }
}
