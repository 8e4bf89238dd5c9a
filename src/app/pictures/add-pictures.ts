import { css, html, nothing, type PropertyValues } from 'lit';
import { icon, PICTURE } from '../../../components/common/icons.js';
import type { Deck } from '../../deck/deck.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { hasWords } from './placing.js';

/**
 * The button "Add pictures", and its sheet.
 *
 * @slot - Stands beside the button, such as an Undo.
 * @fires pictures - `placePictures` puts its `detail` on a deck's cards, which it finds by their words.
 */
export class AddPictures extends FormPart {
  static override shadowRootOptions = { ...FormPart.shadowRootOptions, delegatesFocus: true };
  static override properties = { deck: { attribute: false }, isOpen: { state: true } };
  static override styles = [
    formStyles,
    css`
      .button {
        background: var(--_surface);
      }
      .actions > slot {
        display: contents;
      }
      .report:not(:empty) {
        padding-top: 8px;
        text-align: center;
      }
    `,
  ];

  declare deck: Deck;
  declare private isOpen?: boolean;

  /** How many pictures are on their way into the deck, and how many came with its last change. */
  #adding?: number;
  #added?: number;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('deck')) [this.#added, this.#adding] = [this.#adding, undefined];
  }

  protected override render(): unknown {
    const pictures = this.strings.addPictures;
    const onDone = (event: Event) => {
      event.stopPropagation();
      this.isOpen = false;
    };
    return html`
      <div class="actions">
        <button
          class="button"
          ?disabled=${!hasWords(this.deck)}
          @click=${() => (this.isOpen = true)}
        >
          ${icon(PICTURE)}${pictures.add}
        </button>
        <slot></slot>
      </div>
      <p class="report" role="status">${this.#added && pictures.added(this.#added)}</p>
      ${
        this.isOpen
          ? html`<picture-sheet
              .deck=${this.deck}
              @pictures=${({ detail }: HTMLElementEventMap['pictures']) => (this.#adding = detail.placements.length)}
              @done=${onDone}
            ></picture-sheet>`
          : nothing
      }
    `;
  }
}
