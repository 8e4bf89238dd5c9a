import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { repeat } from 'lit/directives/repeat.js';
import { emit } from '../../../components/common/emit.js';
import type { Deck } from '../../deck/deck.js';
import { LANGUAGES } from '../../pictures/words/load.js';
import { SWAP } from '../forms/icons.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { iconButton } from '../parts/buttons.js';
import { choice, segments } from '../parts/settings.js';
import { sheet } from '../parts/sheet.js';
import { languageNamer, languagesByName } from '../words/languages.js';
import { PictureChoices, type Row } from './choices.js';
import { drawing, indexFailure, SEARCH, tileStyles } from './controls.js';
import { PictureNames } from './names.js';
import type { SearchRequest } from './picture-search.js';
import { styles } from './picture-sheet.styles.js';
import { type ChosenPictures, wordOf, type Layout } from './placing.js';

const PAGE = 50;

/**
 * Suggests a picture for each word of a deck. It opens when it is attached, and changes nothing itself.
 *
 * @fires pictures - The user took the pictures. `placePictures` puts its `detail` on a deck.
 * @fires done - The sheet closed.
 */
export class PictureSheet extends FormPart {
  static override styles = [formStyles, tileStyles, styles];
  static override properties = {
    deck: { attribute: false },
    layout: { state: true },
    shown: { state: true },
    searching: { state: true },
  };

  declare deck: Deck;
  declare private layout: Layout;
  declare private shown: number;
  declare private searching?: { readonly row: Row; readonly request: SearchRequest };

  #choices!: PictureChoices;
  readonly #names = new PictureNames(this);
  /** Whether a language had to be asked for, after which the choice stays open. */
  #hasAsked = false;

  constructor() {
    super();
    this.layout = 'against';
    this.shown = PAGE;
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) {
      const languages = [this.app.strings.lang, ...navigator.languages, 'en'];
      this.#choices = new PictureChoices(this, this.deck, languages);
      void this.#suggest();
    }
    const { rows, sides, languages } = this.#choices;
    this.#hasAsked ||= !!rows && sides.some((side) => !languages[side]);
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  readonly #suggest = async () => {
    await this.#choices.suggest();
    await this.#names.load([this.app.strings.lang, ...this.#choices.languages]);
  };

  protected override render(): unknown {
    const { strings, searching } = this;
    const content = this.#choices.cards.length
      ? this.#content()
      : html`<p>${strings.addPictures.allHave}</p>`;
    return html`
      ${sheet(strings.addPictures.add, this.app.strings, content, () => emit(this, 'done'))}
      ${
        searching &&
        html`<picture-search
          .request=${searching.request}
          @pick=${({ detail }: HTMLElementEventMap['pick']) => this.#choices.pick(searching.row, detail?.emoji)}
          @done=${this.#endSearch}
        ></picture-search>`
      }
    `;
  }

  #content() {
    const { strings } = this;
    const { rows, failure, cards, placements } = this.#choices;
    const hasPairs = cards.some(({ sides }) => sides.every(Boolean));
    const status = rows ? strings.addPictures.tally(placements.size, rows.length) : strings.working;
    return html`
      ${this.#languages()}
      <div class="summary" ?hidden=${!!failure}>
        <small role="status">${status}</small>
        ${hasPairs && rows ? iconButton(strings.addPictures.swap, SWAP, () => this.#choices.swapSides()) : nothing}
      </div>
      ${failure ? indexFailure(failure, strings, this.#suggest) : nothing}
      ${rows && [this.#list(rows), this.#dock(hasPairs, placements.size)]}
    `;
  }

  #languages() {
    const { strings } = this;
    const { sides, languages, rows } = this.#choices;
    const nameOf = languageNamer(this.app.strings.lang);
    const options = [
      [undefined, strings.addPictures.otherLanguage] as const,
      ...languagesByName(LANGUAGES, this.app.strings.lang),
    ];
    const names = sides.flatMap((side) => languages[side] ?? []).map(nameOf);
    const isUnknown = rows && names.length < sides.length;
    const menu = (side: number) =>
      choice<string | undefined>(
        strings.languageOf[side ? 'match' : 'face'],
        options,
        languages[side],
        (language) => void this.#choices.setLanguage(side, language),
      );
    return html`
      <details class="panel" ?open=${this.#hasAsked}>
        <summary>
          ${isUnknown ? strings.addPictures.whichLanguage : names.join(' · ') || strings.addPictures.languages}
        </summary>
        ${sides.map(menu)}
      </details>
    `;
  }

  #list(rows: readonly Row[]) {
    const showMore = async () => {
      const first = this.shown;
      this.shown += PAGE;
      await this.#focusRow(first);
    };
    return html`
      <ul class="panel">
        ${rows.slice(0, this.shown).map((row, place) => this.#row(row, place))}
      </ul>
      ${rows.length > this.shown ? html`<button class="button" @click=${showMore}>${this.strings.more}</button>` : nothing}
    `;
  }

  #row(row: Row, place: number) {
    const choices = this.#choices;
    const pictures = this.strings.addPictures;
    const { sides } = row.card;
    const [first, second] = (choices.side ? sides.toReversed() : sides).filter(Boolean);
    const word = wordOf(row.card, choices.side);
    const chosen = choices.pictureOf(row);
    const shown = chosen ? [chosen] : row.offered.filter((emoji) => !choices.isTaken(emoji, row));
    const tile = (emoji: string) => {
      const name = this.#names.nameOf(emoji);
      return html`
        <button
          class="tile ${chosen ? 'chosen' : 'offered'}"
          data-once
          aria-label=${chosen ? pictures.change(word, name) : pictures.offer(name, word)}
          title=${name}
          @click=${() => (chosen ? this.#search(row) : this.#take(row, emoji, place))}
        >
          ${drawing(emoji)}
        </button>
      `;
    };
    return html`
      <li>
        <div class="words">
          <span dir="auto" lang=${ifDefined(first?.lang)}>${word}</span>
          ${second && html`<small dir="auto" lang=${ifDefined(second.lang)}>${second.text}</small>`}
        </div>
        ${repeat(shown, (emoji) => emoji, tile)}
        ${chosen ? nothing : iconButton(pictures.searchFor(word), SEARCH, () => this.#search(row))}
      </li>
    `;
  }

  #dock(hasPairs: boolean, count: number) {
    const pictures = this.strings.addPictures;
    const layouts = (['against', 'beside'] as const).map(
      (layout) => [layout, pictures.layouts[layout]] as const,
    );
    const use = () => {
      const { layout } = this;
      emit(this, 'pictures', { placements: [...this.#choices.placements], layout });
      this.renderRoot.querySelector('dialog')?.close();
    };
    return html`
      <div class="dock stack">
        ${
          hasPairs
            ? html`${segments(layouts, this.layout, (layout) => (this.layout = layout))}
                <small>${pictures.layoutHints[this.layout]}</small>`
            : nothing
        }
        <button class="button main" ?disabled=${!count} @click=${use}>
          ${pictures.use(count)}
        </button>
      </div>
    `;
  }

  #take(row: Row, emoji: string, place: number) {
    this.#choices.pick(row, emoji);
    return this.#focusRow(place);
  }

  #search(row: Row) {
    const choices = this.#choices;
    const request: SearchRequest = {
      word: wordOf(row.card, choices.side),
      languages: choices.languages,
      suggested: row.suggested,
      chosen: choices.pictureOf(row),
      isTaken: (emoji) => choices.isTaken(emoji, row),
    };
    this.searching = { row, request };
  }

  /** The button that began the search may be gone by its end. */
  #endSearch(event: Event) {
    event.stopPropagation();
    const place = this.#choices.rows?.findIndex((row) => row === this.searching?.row);
    this.searching = undefined;
    return this.#focusRow(place ?? 0);
  }

  async #focusRow(place: number) {
    await this.updateComplete;
    const row = this.renderRoot.querySelectorAll('li')[place];
    row?.querySelector<HTMLElement>('button:last-of-type')?.focus();
  }
}

declare global {
  interface HTMLElementEventMap {
    pictures: CustomEvent<ChosenPictures>;
  }
}
