import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { emit } from '../../../components/common/emit.js';
import { FormPart } from '../forms/part.js';
import { shared } from '../styles.js';
import { styles } from './grid.styles.js';
import { listOf, textOf } from './labels.js';
import { pupilKey, type Pupil, type Summary } from './summary.js';

/** So many cells are drawn at a time, in no fewer rows than fill a screen. */
const [BATCH_CELLS, BATCH_ROWS] = [1_500, 16];
/** With more, paper has a list of each pupil's misses in place of the columns. */
const MOST_PRINTED_WORDS = 20;

/**
 * Pupils by words. Rows are added as the end of the table comes into view.
 *
 * @fires pupil - A name was chosen.
 */
export class ClassGrid extends FormPart {
  static override styles = [shared, styles];
  static override properties = {
    summary: { attribute: false },
    batches: { state: true },
    isPrinting: { state: true },
  };

  declare summary: Summary;
  declare private batches?: number;
  declare private isPrinting?: boolean;

  readonly #end = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#showMore(),
  );
  readonly #watchEnd = (element?: Element) =>
    element ? this.#end.observe(element) : this.#end.disconnect();
  readonly #onPrint = ({ type }: Event) => {
    this.isPrinting = type === 'beforeprint';
    // The page is printed as this listener leaves it.
    this.performUpdate();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of ['beforeprint', 'afterprint']) addEventListener(type, this.#onPrint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of ['beforeprint', 'afterprint']) removeEventListener(type, this.#onPrint);
  }

  #showMore() {
    this.batches = (this.batches ?? 1) + 1;
  }

  protected override render(): unknown {
    const { strings, isPrinting, batches = 1 } = this;
    const { report } = strings;
    const { pupils, words } = this.summary;
    const batch = Math.max(BATCH_ROWS, Math.floor(BATCH_CELLS / (words.length || 1)));
    const shown = isPrinting ? pupils : pupils.slice(0, batches * batch);
    const isListed = !!isPrinting && words.length > MOST_PRINTED_WORDS;
    const heads = words.map((word) => {
      const text = textOf(word, strings);
      return html`<th class="word" scope="col" title=${text} aria-label=${text}>
        <span dir="auto">${word.words[0] ?? text}</span>
      </th>`;
    });
    return html`
      <div class="scroller" role="region" aria-label=${report.grid} tabindex="0">
        <table aria-rowcount=${pupils.length + 1} style="--_words: ${words.length}">
          <thead>
            <tr>
              <th class="name" scope="col">${report.pupil}</th>
              <th class="grade" scope="col">${report.first}</th>
              <th class="grade" scope="col">${report.best}</th>
              ${isListed ? html`<th class="misses" scope="col">${report.missed}</th>` : heads}
            </tr>
          </thead>
          <tbody>
            ${repeat(
              shown,
              ({ name }) => pupilKey(name),
              (pupil) => guard([pupil, isListed, strings], () => this.#row(pupil, isListed)),
            )}
          </tbody>
        </table>
        ${shown.length < pupils.length ? this.#more() : nothing}
      </div>
    `;
  }

  #more() {
    return html`<button class="button" ${ref(this.#watchEnd)} @click=${this.#showMore}>
      ${this.strings.more}
    </button>`;
  }

  #row({ name, first, best, knew }: Pupil, isListed: boolean) {
    const { strings } = this;
    const { report } = strings;
    const right = html`<td class="right" aria-label=${report.known}>✓</td>`;
    const wrong = html`<td class="wrong" aria-label=${report.missed}>✕</td>`;
    const unasked = html`<td aria-label=${report.unasked}>–</td>`;
    const cells = isListed
      ? html`<td class="misses">${listOf(first.missed, strings)}</td>`
      : this.summary.words.map(({ pair }) =>
          knew.has(pair) ? (knew.get(pair) ? right : wrong) : unasked,
        );
    return html`<tr>
      <th class="name" scope="row">
        <button aria-haspopup="dialog" @click=${() => emit(this, 'pupil', pupilKey(name))}>
          <span dir="auto">${name}</span>
        </button>
      </th>
      <td class="grade">${strings.percent(first.grade)}</td>
      <td class="grade">${strings.percent(best)}</td>
      ${cells}
    </tr>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    /** Asks for the attempts of the pupil with this `pupilKey`. */
    pupil: CustomEvent<string>;
  }
}
