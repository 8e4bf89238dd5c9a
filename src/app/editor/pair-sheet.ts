import { css, html } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { icon } from '../../../components/common/icons.js';
import type { Card } from '../../deck/deck.js';
import { SIDE_PILES } from '../../deck/values.js';
import { choice } from '../parts/settings.js';
import { sheet } from '../parts/sheet.js';
import { textField } from '../forms/controls.js';
import { SWAP } from '../forms/icons.js';
import { formStyles } from '../forms/styles.js';
import { EditorPart } from './context.js';
import { moveCard, setCard, SIDES, swapSides } from './edits.js';

const MOST_COPIES = 1000;

/**
 * Everything about one pair.
 *
 * @fires done - The sheet closed. `detail` is the pair's place by then.
 */
export class PairSheet extends EditorPart {
  static override properties = { index: { state: true } };
  static override styles = [
    formStyles,
    css`
      :host {
        --_sheet: 760px;
      }
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(var(--_least, 300px), 100%), 1fr));
        align-items: start;
        gap: 10px;
      }
      .numbers {
        --_least: 110px;
        align-items: end;
      }
    `,
  ];

  declare private index?: number;

  /** A recording or a picture that is on its way belongs to the pair and side where it began. */
  #settled() {
    return Promise.all(
      [...this.renderRoot.querySelectorAll('side-fields')].map((side) => side.settle()),
    );
  }

  async open(index: number): Promise<void> {
    await this.#settled();
    this.index = index;
    await this.updateComplete;
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  protected override render(): unknown {
    const { index } = this;
    const card = index === undefined ? undefined : this.edited.draft.cards[index];
    if (index === undefined || !card) return undefined;
    const onClose = async () => {
      await this.#settled();
      if (this.renderRoot.querySelector('dialog')?.open) return;
      emit(this, 'done', index);
      this.index = undefined;
    };
    return sheet(
      this.strings.pair(index + 1),
      this.app.strings,
      this.#fields(card, index),
      () => void onClose(),
    );
  }

  #fields({ note, copies = 1, pile }: Card, index: number) {
    const { strings } = this;
    const setNote = (text: string) =>
      this.edit(setCard(index, { note: text }), { run: `${index} note` });
    const setCopies = (count: number) =>
      this.edit(setCard(index, { copies: count > 1 ? count : undefined }));
    const piles = [undefined, ...SIDE_PILES].map(
      (name) => [name, strings.pileNames[name ?? 'deck']] as const,
    );
    const setPlace = async (place: number) => {
      await this.#settled();
      this.edit(moveCard(index, place - 1));
      this.index = place - 1;
    };
    return html`
      <div class="columns">
        ${SIDES.map((side) => html`<side-fields .index=${index} .side=${side}></side-fields>`)}
      </div>
      <button
        class="button"
        @click=${() => this.#settled().then(() => this.edit(swapSides(index)))}
      >
        ${icon(SWAP)}${strings.swap}
      </button>
      <div class="stack panel">
        ${textField(strings.noteHint, note, strings, setNote, 2)}
        <div class="columns numbers">
          ${this.#count(strings.copies, copies, MOST_COPIES, setCopies)}
          ${this.#count(strings.place, index + 1, this.edited.draft.cards.length, setPlace)}
        </div>
        ${choice(strings.pile, piles, pile, (name) => this.edit(setCard(index, { pile: name })))}
      </div>
    `;
  }

  #count(label: string, value: number, most: number, set: (value: number) => unknown) {
    const onChange = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.reportValidity()) set(input.valueAsNumber);
    };
    return html`
      <label class="field">
        <span>${label}</span>
        <input
          type="number"
          required
          min="1"
          max=${most}
          .value=${String(value)}
          @change=${onChange}
        />
      </label>
    `;
  }

  /** An undo can take away the pair that the sheet was open on. */
  protected override willUpdate(): void {
    if ((this.index ?? 0) >= this.edited.draft.cards.length) this.index = undefined;
  }
}
