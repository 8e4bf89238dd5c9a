import { css, html, nothing } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { removeAssigned } from '../../store/assigned.js';
import { BIN } from '../forms/icons.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { Task } from '../forms/task.js';
import { sheet } from '../parts/sheet.js';
import { way, wayStyles } from '../share/way.js';
import { takeDown } from './assigning.js';
import type { Published } from './requests.js';

/**
 * Unpublishes homework, after asking.
 *
 * @fires stored
 */
export class TakeDown extends FormPart {
  static override styles = [
    formStyles,
    wayStyles,
    css`
      :host {
        display: grid;
      }
    `,
  ];
  static override properties = { homework: { attribute: false }, hasFailed: { state: true } };

  declare homework: Published;
  declare private hasFailed?: boolean;

  readonly #task = new Task(this);

  get #dialog() {
    return this.renderRoot.querySelector('dialog');
  }

  #run(work: () => Promise<void>) {
    return this.#task.run(async () => {
      try {
        await work();
      } catch (error) {
        this.hasFailed = true;
        throw error;
      }
      this.#dialog?.close();
      emit(this, 'stored');
    });
  }

  protected override render(): unknown {
    const { strings, homework } = this;
    const { unpublish } = strings;
    // A server that is gone for good must not hold on to the deck's one link.
    const forget = html`
      <button class="button" @click=${() => this.#run(() => removeAssigned(homework.id))}>
        ${unpublish.forget}
      </button>
      <small>${unpublish.forgetHint}</small>
    `;
    const question = html`
      <p>${unpublish.warning}</p>
      ${this.#task.render(this.app.strings)}
      <div class="actions">
        <button class="button" @click=${() => this.#dialog?.close()}>${strings.cancel}</button>
        <button class="button danger" data-once @click=${() => this.#run(() => takeDown(homework))}>
          ${unpublish.confirm}
        </button>
      </div>
      ${this.hasFailed ? forget : nothing}
    `;
    return [
      way(BIN, unpublish, () => this.#dialog?.showModal()),
      sheet(unpublish.question, strings, question),
    ];
  }
}
