import { css, html, nothing, type PropertyValues } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import { emit } from '../../../components/common/emit.js';
import { CROSS, icon } from '../../../components/common/icons.js';
import { ACCEPT } from '../../import/formats.js';
import type { Reading } from '../../import/source.js';
import { inputsOf, type ImportInput } from './paste-and-drop.js';
import { linkIn } from '../links.js';
import { failureAlert } from '../forms/task.js';
import { fileButton, valueOf } from '../forms/controls.js';
import { FILE, FOLDER } from '../forms/icons.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { iconButton } from '../parts/buttons.js';
import '../pictures/index.js';
import { hasWords } from '../pictures/placing.js';
import { labelOf, type Addition } from './additions.js';
import { Importing, MOST_SHOWN } from './importing.js';

/**
 * Takes in text and files, and previews the deck that they give together.
 *
 * @slot - Other ways to begin, shown until there is something to preview.
 * @slot details - Fields for the deck, above its preview.
 * @fires reading - The deck changed. `detail` is the new reading, if there is one.
 * @fires import-input - The text is a link to a deck.
 */
export class ImportForm extends FormPart {
  static override styles = [
    formStyles,
    css`
      .button.undo {
        background: var(--_surface);
      }
      li.bar {
        min-height: 44px;
        font-size: 0.875rem;

        + li {
          border-top: 1px solid var(--_line);
        }
        .button {
          flex: none;
          background: none;
        }
      }
    `,
  ];
  static override properties = { input: { attribute: false }, deckId: { attribute: false } };

  declare input?: ImportInput;
  /** The deck that is added to, if it is not a new one. */
  declare deckId?: string;

  readonly #importing = new Importing(this);
  #announced?: Reading;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated) this.#importing.resume(this.deckId);
    if (!changed.has('input') || !this.input) return;
    if ('text' in this.input) this.#importing.paste(this.input.text);
    else this.#importing.add(this.input.files);
  }

  protected override render(): unknown {
    const { strings } = this;
    const { additions, parts, progress, reading } = this.#importing;
    const failure = this.#importing.refusal ?? this.#importing.failure;
    const open = (picked: File[]) => this.#importing.add(Promise.resolve(inputsOf(picked)));
    const choose = ({ detail }: HTMLElementEventMap['choose']) =>
      this.#importing.choose(detail.part, detail.change);
    const cost = additions.some((one) => 'files' in one) ? strings.chooseAgain : undefined;
    return html`
      <div class="stack">
        <div class="stack panel">
          ${this.#textBox()}
          <ul ?hidden=${!additions.length}>
            ${additions.map((one) => this.#line(one))}
          </ul>
          <div class="actions">
            ${fileButton([icon(FILE), strings.chooseFiles], { multiple: true, accept: ACCEPT }, open)}
            ${fileButton([icon(FOLDER), strings.chooseFolder], { folder: true }, open)}
          </div>
          <small ?hidden=${!!reading}>${strings.formats}</small>
        </div>
        ${progress && this.#progress(progress)}
        ${failure ? failureAlert(failure, this.app.strings, cost) : nothing}
        <slot name="details"></slot>
        ${reading && !progress ? this.#addPictures(reading) : nothing}
        ${reading && !progress ? html`<import-preview .reading=${reading} .parts=${parts} @choose=${choose}></import-preview>` : nothing}
        <slot ?hidden=${!!reading || !!progress}></slot>
      </div>
    `;
  }

  #addPictures({ deck }: Reading) {
    if (!hasWords(deck)) return nothing;
    const { pictures } = this.#importing;
    const undo = () => {
      this.#importing.setPictures(pictures.slice(0, -1));
      this.renderRoot.querySelector('add-pictures')?.focus();
    };
    return html`
      <add-pictures
        .deck=${deck}
        @pictures=${({ detail }: HTMLElementEventMap['pictures']) => this.#importing.setPictures([...pictures, detail])}
      >
        ${pictures.length ? html`<button class="button undo" @click=${undo}>${this.strings.undo}</button>` : nothing}
      </add-pictures>
    `;
  }

  #line(addition: Addition) {
    const label = labelOf(addition, this.strings);
    return html`
      <li class="bar">
        <div>${label}</div>
        ${iconButton(this.strings.remove(label), CROSS, () => this.#importing.remove(addition))}
      </li>
    `;
  }

  #textBox() {
    const { strings } = this;
    const { text, additions } = this.#importing;
    return html`
      <label class="field">
        <span>${strings.paste}</span>
        <textarea
          dir="auto"
          rows=${additions.length && !text ? 3 : 5}
          autocapitalize="off"
          spellcheck="false"
          placeholder=${strings.example}
          .value=${live(text)}
          @input=${(event: Event) => this.#type(valueOf(event))}
          @paste=${this.#onPaste}
        ></textarea>
      </label>
    `;
  }

  #onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    this.#importing.type(value.slice(0, selectionStart) + value.slice(selectionEnd));
    emit(this, 'import-input', { text: pasted });
  }

  #type(text: string) {
    if (linkIn(text)) emit(this, 'import-input', { text });
    else this.#importing.type(text);
  }

  #progress({ done, total }: { done: number; total: number }) {
    const { strings } = this;
    const label = total > 1 ? strings.readingOf(done, total) : strings.reading;
    return html`
      <div class="notice panel">
        <p>
          ${label}
          <progress
            aria-label=${strings.reading}
            value=${ifDefined(total > 1 ? done / total : undefined)}
          ></progress>
        </p>
        <button class="button" @click=${() => this.#importing.cancel()}>${strings.cancel}</button>
      </div>
    `;
  }

  protected override updated(): void {
    const reading = this.#importing.progress ? undefined : this.#importing.reading;
    if (reading !== this.#announced) emit(this, 'reading', (this.#announced = reading));
  }
}

declare global {
  interface HTMLElementEventMap {
    reading: CustomEvent<Reading | null>;
  }
}
