import { html, nothing, type PropertyValues } from 'lit';
import { icon } from '../../../components/common/icons.js';
import { fileName } from '../../export/file-name.js';
import { withoutIsolates } from '../../locales/format.js';
import type { Bundle } from '../../media/bundle.js';
import type { Result } from '../../rules/homework.js';
import { addDeck } from '../decks/library.js';
import { deliver } from '../forms/deliver.js';
import { PRINTER, TABLE } from '../forms/icons.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { Task } from '../forms/task.js';
import { deckLink } from '../links.js';
import { navigate } from '../navigation.js';
import { titleBar } from '../parts/title-bar.js';
import { hardDeck } from './hard-deck.js';
import { labelOf } from './labels.js';
import type { RemoveResult } from './pupil-sheet.js';
import { styles } from './report.styles.js';
import { shareOf, summarise, type Glossary, type Summary, type Word } from './summary.js';

/** A longer list would push the pupils off the screen. The grid has them all, the hardest first. */
const MOST_LISTED = 5;

/**
 * What a class knows. It needs only `results`, wherever they come from.
 *
 * @slot - What to say above the report.
 * @slot empty - What to say while there is no result.
 */
export class ClassReport extends FormPart {
  static override styles = [formStyles, styles];
  static override properties = {
    results: { attribute: false },
    subject: { attribute: false },
    glossary: { attribute: false },
    source: { attribute: false },
    removeResult: { attribute: false },
    occasion: { attribute: false },
    legend: { attribute: false },
    isIncomplete: { attribute: false },
  };

  declare results: readonly Result[];
  declare subject: string;
  declare glossary?: Glossary;
  /** The deck, whose pictures and sounds a deck of the hard words then has too. */
  declare source?: Bundle;
  declare removeResult?: RemoveResult;
  /** These two say what the results are of and how to read them, if they are not homework's. */
  declare occasion?: string;
  declare legend?: string;
  /** Whether there may be results that could not be fetched. */
  declare isIncomplete?: boolean;

  readonly #task = new Task(this);
  #summary!: Summary;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('results') || changed.has('glossary'))
      this.#summary = summarise(this.results, this.glossary);
  }

  protected override render(): unknown {
    const { strings } = this;
    const { pupils, average } = this.#summary;
    const none = this.isIncomplete ? '' : strings.report.nobody;
    const tally = this.occasion
      ? `${this.occasion} · ${strings.race.tally(pupils.length, average)}`
      : pupils.length
        ? strings.report.tally(pupils.length, average)
        : none;
    return html`
      <div class="head">
        ${titleBar(this.subject, strings, html`<small role="status">${tally}</small>`)}
        ${pupils.length ? this.#actions() : nothing}
      </div>
      ${this.#task.render(this.app.strings)}
      <slot></slot>
      ${pupils.length ? [this.#hardest(), this.#pupils()] : html`<slot name="empty"></slot>`}
      <pupil-sheet .pupils=${pupils} .removeResult=${this.removeResult}></pupil-sheet>
    `;
  }

  #actions() {
    const { report, files, screens } = this.strings;
    return html`<div class="actions">
      <button class="button" data-once @click=${this.#saveCsv}>
        ${icon(TABLE)}${files.csv.name}
      </button>
      <button class="button" data-once @click=${() => print()}>
        ${icon(PRINTER)}${screens.print}
      </button>
      <button class="button main" ?hidden=${!this.#summary.hard.length} @click=${this.#practise}>
        ${report.practise}
      </button>
    </div>`;
  }

  #hardest() {
    const { strings } = this;
    const { hard } = this.#summary;
    const row = (word: Word) => html`
      <li>
        <span>${labelOf(word, strings)}</span>
        <i style="--_share: ${shareOf(word)}"></i>
        <small>${strings.report.missedBy(word.missed, word.asked)}</small>
      </li>
    `;
    return html`<section class="stack panel">
      <h2>${strings.report.hardest}</h2>
      ${
        hard.length
          ? html`<ol>
              ${hard.slice(0, MOST_LISTED).map(row)}
            </ol>`
          : html`<p>${strings.report.noMisses}</p>`
      }
    </section>`;
  }

  #pupils() {
    const show = ({ detail }: HTMLElementEventMap['pupil']) =>
      this.renderRoot.querySelector('pupil-sheet')?.open(detail);
    return html`<section class="stack panel">
      <class-grid .summary=${this.#summary} @pupil=${show}></class-grid>
      <small>${this.legend ?? this.strings.report.legend}</small>
    </section>`;
  }

  #saveCsv() {
    return this.#task.run(async () => {
      const { reportCsv } = await import('./csv.js');
      const name = fileName(withoutIsolates(this.strings.report.fileName(this.subject)), 'csv');
      await deliver(await reportCsv(this.#summary, this.strings), name);
    });
  }

  #practise() {
    return this.#task.run(async () => {
      const title = withoutIsolates(this.strings.report.hardTitle(this.subject));
      navigate(deckLink(await addDeck(hardDeck(this.#summary, title, this.source))));
      // Until its page has opened, a second tap would make a second deck.
      await new Promise((resolve) => setTimeout(resolve, 1_000));
    });
  }
}
