import { html, nothing, type PropertyValues } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import { emit } from '../../../../components/common/emit.js';
import { icon } from '../../../../components/common/icons.js';
import type { Choices, Input, Reading } from '../../../import/source.js';
import { inputsOf, type Offer } from '../../offers.js';
import { linkIn } from '../../routes.js';
import { alert } from '../chore.js';
import { fileButton, valueOf } from '../controls.js';
import { FILE, FOLDER } from '../icons.js';
import { StudioPart } from '../part.js';
import { studio } from '../styles.js';
import { Importing } from './importing.js';

/** Laying out a long list in a text box takes many times as long as importing it. */
const MOST_SHOWN = 20_000;

/**
 * Takes in text or files, and previews the deck that they give.
 *
 * @slot - Other ways to begin, shown until there is something to preview.
 * @slot details - Fields for the deck, above its preview.
 * @fires reading - The deck changed. `detail` is the new reading, if there is one.
 * @fires offer - The text is a link to a deck.
 */
export class ImportForm extends StudioPart {
  static override styles = studio;
  static override properties = { offer: { attribute: false } };

  declare offer?: Offer;

  readonly #importing = new Importing(this);
  #announced?: Reading;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('offer') || !this.offer) return;
    if ('text' in this.offer) this.#importing.type(this.offer.text);
    else void this.#importing.open(this.offer.files);
  }

  protected override render(): unknown {
    const { words } = this;
    const { files, reading, failure, progress } = this.#importing;
    const open = (picked: File[]) => this.#importing.open(Promise.resolve(inputsOf(picked)));
    const choose = ({ detail }: CustomEvent<Choices>) => this.#importing.choose(detail);
    return html`
      <div class="stack">
        <div class="stack panel">
          ${files.length ? this.#fileLine(files) : this.#textBox()}
          <div class="actions">
            ${fileButton([icon(FILE), words.chooseFiles], { multiple: true }, open)}
            ${fileButton([icon(FOLDER), words.chooseFolder], { folder: true }, open)}
          </div>
          <small ?hidden=${!!reading}>${words.formats}</small>
        </div>
        ${progress && this.#progress(progress)} ${failure ? alert(this.explain(failure)) : nothing}
        <slot name="details"></slot>
        ${reading && !progress ? html`<import-preview .reading=${reading} @choose=${choose}></import-preview>` : nothing}
        <slot ?hidden=${!!reading || !!progress}></slot>
      </div>
    `;
  }

  #fileLine([first, ...others]: readonly Input[]) {
    const { words } = this;
    return html`
      <div class="bar">
        <div>${words.chosen(first?.path ?? '', others.length)}</div>
        <button class="button" @click=${() => this.#importing.type()}>${words.clear}</button>
      </div>
    `;
  }

  #textBox() {
    const { words } = this;
    const { text } = this.#importing;
    const isLong = text.length > MOST_SHOWN;
    return html`
      <label class="field">
        <span>${words.paste}</span>
        <textarea
          dir="auto"
          rows="5"
          autocapitalize="off"
          spellcheck="false"
          placeholder=${isLong ? words.longText(text.length) : words.example}
          .value=${live(isLong ? '' : text)}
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
    this.#type(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  #type(text: string) {
    if (linkIn(text)) emit(this, 'offer', { text });
    else this.#importing.type(text);
  }

  #progress({ done, total }: { done: number; total: number }) {
    const { words } = this;
    const label = total > 1 ? words.readingOf(done, total) : words.reading;
    return html`
      <div class="notice panel">
        <p>
          ${label}
          <progress
            aria-label=${words.reading}
            value=${ifDefined(total > 1 ? done / total : undefined)}
          ></progress>
        </p>
        <button class="button" @click=${() => this.#importing.cancel()}>${words.cancel}</button>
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
