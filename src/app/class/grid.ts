import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import { emit } from '../../../components/common/emit.js';
import { FormPart } from '../forms/part.js';
import { shared } from '../styles.js';
import { styles } from './grid.styles.js';
import { listOf, textOf } from './labels.js';
import { knownIn, pupilKey, type Pupil, type Summary, type Word } from './summary.js';

/** So many more are drawn at a time, which is more than fill a screen. */
const [BATCH_ROWS, BATCH_COLUMNS] = [32, 40];
/** With more, paper has a list of each pupil's misses in place of the columns. */
const MOST_PRINTED_WORDS = 20;

/** Gives a callback for `ref`. */
function whenInView(act: () => void) {
  const observer = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && act(),
  );
  return (element?: Element) => (element ? observer.observe(element) : observer.disconnect());
}

/**
 * Pupils by words. Rows and columns are added as the table's ends come into view.
 *
 * @fires pupil - A name was chosen.
 */
export class ClassGrid extends FormPart {
  static override styles = [shared, styles];
  static override properties = {
    summary: { attribute: false },
    rows: { state: true },
    columns: { state: true },
    isPrinting: { state: true },
  };

  declare summary: Summary;
  declare private rows?: number;
  declare private columns?: number;
  declare private isPrinting?: boolean;

  readonly #watchLastRow = whenInView(() => this.#showMoreRows());
  readonly #watchLastColumn = whenInView(() => {
    this.columns = (this.columns ?? BATCH_COLUMNS) + BATCH_COLUMNS;
  });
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

  #showMoreRows() {
    this.rows = (this.rows ?? BATCH_ROWS) + BATCH_ROWS;
  }

  protected override render(): unknown {
    const { strings, isPrinting, rows = BATCH_ROWS, columns = BATCH_COLUMNS } = this;
    const { report } = strings;
    const { pupils, words } = this.summary;
    const shown = isPrinting ? pupils : pupils.slice(0, rows);
    const shownWords = words.slice(0, columns);
    const hasMoreWords = shownWords.length < words.length;
    const isListed = !!isPrinting && words.length > MOST_PRINTED_WORDS;
    const heads = shownWords.map((word, at) => {
      const watch = hasMoreWords && at === columns - 1 ? this.#watchLastColumn : undefined;
      const text = textOf(word, strings);
      return html`<th class="word" scope="col" title=${text} aria-label=${text} ${ref(watch)}>
        <span dir="auto">${word.words[0] ?? text}</span>
      </th>`;
    });
    return html`
      <div class="scroller" role="region" aria-label=${report.grid} tabindex="0">
        <table
          aria-rowcount=${pupils.length + 1}
          aria-colcount=${words.length + 3}
          style="--_words: ${shownWords.length}"
        >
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
              (pupil) =>
                guard([pupil, columns, isListed, strings], () =>
                  this.#row(pupil, shownWords, isListed),
                ),
            )}
          </tbody>
        </table>
        ${shown.length < pupils.length ? this.#more() : nothing}
      </div>
    `;
  }

  #more() {
    return html`<button class="button" ${ref(this.#watchLastRow)} @click=${this.#showMoreRows}>
      ${this.strings.more}
    </button>`;
  }

  #row({ name, first, best }: Pupil, words: readonly Word[], isListed: boolean) {
    const { strings } = this;
    const { report } = strings;
    const right = html`<td class="right" aria-label=${report.known}>✓</td>`;
    const wrong = html`<td class="wrong" aria-label=${report.missed}>✕</td>`;
    const unasked = html`<td aria-label=${report.unasked}>–</td>`;
    const knew = knownIn(first);
    const cells = isListed
      ? html`<td class="misses">${listOf(first.missed, strings)}</td>`
      : words.map(({ pair }) => (knew.has(pair) ? (knew.get(pair) ? right : wrong) : unasked));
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
