import { html, nothing } from 'lit';
import { figure } from '../../../components/common/figures.js';
import type { Result } from '../../store/database.js';
import { AppPart } from '../context.js';
import type { Entry } from '../decks/entry.js';
import { describeLevel, type Level } from '../games/level.js';
import { chart, chartStyles } from './chart.js';
import { notice } from '../parts/notices.js';
import { Paging } from '../parts/paging.js';
import { titleBar } from '../parts/title-bar.js';
import { resultsAt } from './records.js';
import { gameLink } from '../links.js';
import { localeOf } from '../language.js';
import { shared } from '../styles.js';
import { measuresOf } from './measures.js';
import { styles } from './series.styles.js';

/** The results of one deck at one level: bests, a chart and the history. */
export class SeriesScreen extends AppPart {
  static override styles = [shared, chartStyles, styles];
  static override properties = { entry: { attribute: false }, level: { attribute: false } };

  declare entry: Entry;
  declare level: Level;

  readonly #paging = new Paging(this);

  protected override render(): unknown {
    const { strings, records } = this.app;
    const { entry, level } = this;
    const results = resultsAt(entry.id, level, records);
    const levelLine = html`<small>${describeLevel(level, strings)}</small>`;
    const excuse = records && notice(records.unsaved ? strings.unsaved : strings.noResults);
    return html`
      <div class="page">
        ${titleBar(entry.title, strings, levelLine)} ${results ? this.#bests(results) : excuse}
        <a class="button main" href=${gameLink(entry.id, level)} data-replace>${strings.play}</a>
        ${results && this.#history(results)}
      </div>
    `;
  }

  #bests(results: readonly Result[]) {
    const { strings } = this.app;
    const { figures, caption } = measuresOf(this.level, results, strings);
    const trend = chart(results, strings, true);
    return [
      html`<section class="panel">
        ${caption && html`<h2>${caption}</h2>`}
        <dl class="figures">${figures.map((one) => figure(...one))}</dl>
      </section>`,
      trend === nothing
        ? nothing
        : html`<section class="panel">
            <h2>${strings.trend}</h2>
            ${trend}
          </section>`,
    ];
  }

  #history(results: readonly Result[]) {
    const { strings } = this.app;
    const { columns } = measuresOf(this.level, results, strings);
    const dates = new Intl.DateTimeFormat(localeOf(strings), {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const row = (result: Result) =>
      [dates.format(result.date), ...columns.map(([, cell]) => cell(result))].map(
        (cell) => html`<td>${cell}</td>`,
      );
    return html`
      <section class="panel">
        <h2 id="history">${strings.history}</h2>
        <table aria-labelledby="history">
          <tr>
            ${[strings.date, ...columns.map(([name]) => name)].map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
          ${this.#paging.of(results.toReversed()).map(
            (result) =>
              html`<tr>
                ${row(result)}
              </tr>`,
          )}
        </table>
        ${this.#paging.button(results, strings)}
      </section>
    `;
  }
}
