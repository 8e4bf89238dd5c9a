import { css, html, nothing } from 'lit';
import type { Result } from '../../rules/homework.js';
import { BIN } from '../forms/icons.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { Task } from '../forms/task.js';
import { localeOf } from '../language.js';
import { iconButton } from '../parts/buttons.js';
import { sheet } from '../parts/sheet.js';
import { labelOf } from './labels.js';
import { pupilKey, type Pupil } from './summary.js';

export type RemoveResult = (result: Result) => Promise<void>;

/** One pupil's attempts, each of which can be deleted. */
export class PupilSheet extends FormPart {
  static override properties = {
    pupils: { attribute: false },
    removeResult: { attribute: false },
    chosen: { state: true },
    deleting: { state: true },
  };
  static override styles = [
    formStyles,
    css`
      .bar > div {
        padding: 0;
      }
      .misses {
        display: flex;
        flex-wrap: wrap;
        gap: 6px;
        font-size: 0.875rem;
        overflow-wrap: anywhere;

        li {
          padding: 4px 10px;
          border-radius: 12px;
          background: var(--_fill);
        }
      }
    `,
  ];

  declare pupils: readonly Pupil[];
  declare removeResult?: RemoveResult;
  declare private chosen?: string;
  /** The id of the attempt that is asked about. */
  declare private deleting?: string;

  readonly #task = new Task(this);

  async open(key: string): Promise<void> {
    [this.chosen, this.deleting] = [key, undefined];
    await this.updateComplete;
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  protected override render(): unknown {
    const pupil = this.pupils.find(({ name }) => pupilKey(name) === this.chosen);
    if (!pupil) return nothing;
    const content = html`
      <ul class="stack">
        ${pupil.attempts.map((attempt) => this.#attempt(attempt))}
      </ul>
      ${this.#task.render(this.app.strings)}
    `;
    return sheet(pupil.name, this.strings, content);
  }

  #attempt(attempt: Result) {
    const { strings } = this;
    const { id, grade, seconds, at, missed } = attempt;
    const date = new Date(at).toLocaleString(localeOf(this.app.strings), {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const time =
      seconds < 90
        ? strings.seconds(Math.round(seconds))
        : strings.minutes(Math.round(seconds / 60));
    return html`<li class="stack panel">
      <div class="bar">
        <div><b>${strings.percent(grade)}</b> <small>${date} · ${time}</small></div>
        ${this.removeResult ? iconButton(strings.report.remove(date), BIN, () => (this.deleting = id)) : nothing}
      </div>
      ${missed.length ? this.#misses(missed) : nothing}
      ${this.deleting === id ? this.#question(attempt) : nothing}
    </li>`;
  }

  #misses(missed: Result['missed']) {
    const { strings } = this;
    return html`<small>${strings.report.missed}</small>
      <ul class="misses">
        ${missed.map((pair) => html`<li>${labelOf(pair, strings)}</li>`)}
      </ul>`;
  }

  #question(attempt: Result) {
    const { strings } = this;
    const remove = () => this.#task.run(async () => this.removeResult?.(attempt));
    return html`<div class="alert" role="alert">
      ${strings.report.removeWarning}
      <div class="actions">
        <button class="button" @click=${() => (this.deleting = undefined)}>
          ${strings.cancel}
        </button>
        <button class="button danger" data-once @click=${remove}>${strings.delete}</button>
      </div>
    </div>`;
  }
}
