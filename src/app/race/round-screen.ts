import { css, html, type PropertyValues } from 'lit';
import type { Bundle } from '../../media/bundle.js';
import type { Round } from '../../store/database.js';
import type { Glossary } from '../class/summary.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { Task } from '../forms/task.js';
import { hostLink } from '../links.js';
import { returnTo } from '../navigation.js';
import { sheet } from '../parts/sheet.js';
import { dateOf, deleteRound } from './rounds.js';

/** The report of one round of a race. */
export class RoundScreen extends FormPart {
  static override properties = { round: { attribute: false }, source: { attribute: false } };
  static override styles = [
    formStyles,
    css`
      :host {
        --_page: 1100px;
      }
      .page > .button {
        justify-self: center;

        @media print {
          display: none;
        }
      }
    `,
  ];

  declare round: Round;
  declare source?: Bundle;

  readonly #task = new Task(this);
  #glossary?: Glossary;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('round'))
      this.#glossary = new Map(this.round.pairs.map(({ pair, words }) => [pair, words]));
  }

  #delete() {
    return this.#task.run(async () => {
      await deleteRound(this.round.id);
      returnTo(hostLink(this.round.deckId));
    });
  }

  protected override render(): unknown {
    const { strings, round } = this;
    const { race } = strings;
    const question = html`
      <p>${race.removeWarning}</p>
      <button class="button danger" @click=${this.#delete}>${strings.delete}</button>
      ${this.#task.render(this.app.strings)}
    `;
    const ask = () => this.renderRoot.querySelector('dialog')?.showModal();
    return html`
      <div class="page">
        <class-report
          .results=${round.results}
          .glossary=${this.#glossary}
          .subject=${round.title}
          .source=${this.source}
          .occasion=${`${strings.screens.race} · ${dateOf(round, this.lang)}`}
          .legend=${race.legend}
        ></class-report>
        <button class="button danger" aria-haspopup="dialog" @click=${ask}>${race.remove}</button>
      </div>
      ${sheet(race.remove, strings, question)}
    `;
  }
}
