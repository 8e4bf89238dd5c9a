import { html, nothing } from 'lit';
import { bestOf } from '../../store/results.js';
import { AppPart, entryIn } from '../context.js';
import { gameOf } from '../games/index.js';
import { describeLevel } from '../games/level.js';
import { chart, chartStyles } from './chart.js';
import { Paging } from '../parts/paging.js';
import { titleBar } from '../parts/title-bar.js';
import type { Series } from './records.js';
import { hasHomework, homeworkList } from '../homework/presence.js';
import { gameLink, resultsLink } from '../links.js';
import { shared } from '../styles.js';
import { styles } from './screen.styles.js';

/**
 * Every deck and level that has been played, with its best score and trend.
 *
 * @slot - Notices.
 */
export class ResultsScreen extends AppPart {
  static override styles = [shared, chartStyles, styles];

  readonly #paging = new Paging(this);

  protected override render(): unknown {
    const { strings, records } = this.app;
    const listed = records?.series.filter(({ deckId }) => entryIn(this.app, deckId)) ?? [];
    return html`
      <div class="page">
        ${titleBar(strings.screens.results, strings)}
        <slot></slot>
        ${homeworkList(true)}
        ${records && !listed.length && !hasHomework() ? this.#empty() : nothing}
        <ul>
          ${this.#paging.of(listed).map((series) => this.#row(series))}
        </ul>
        ${this.#paging.button(listed, strings)}
      </div>
    `;
  }

  #empty() {
    const { strings, builtIn } = this.app;
    const [entry] = builtIn;
    if (!entry) return nothing;
    return html`
      <div class="empty panel">
        <deck-cover .entry=${entry}></deck-cover>
        <p>${strings.noResults}</p>
        <a class="button main" href=${gameLink(entry.id)} data-replace>${strings.play}</a>
      </div>
    `;
  }

  #row({ deckId, level, results }: Series) {
    const { strings } = this.app;
    const entry = entryIn(this.app, deckId);
    if (!entry) return nothing;
    const best = bestOf(results);
    const isGraded = gameOf(level).scoring(level) === 'grade';
    return html`
      <li>
        <a class="row panel" href=${resultsLink(deckId, level)}>
          <deck-cover .entry=${entry}></deck-cover>
          <div>
            <b dir="auto">${entry.title}</b>
            <small>${describeLevel(level, strings)} · ${strings.games(results.length)}</small>
          </div>
          ${results.length > 1 ? chart(results, strings) : nothing}
          ${best && html`<p class="best"><span class="unseen">${isGraded ? strings.bestGrade : strings.bestScore}</span> ${best.score}${isGraded ? '%' : ''}</p>`}
        </a>
      </li>
    `;
  }
}
