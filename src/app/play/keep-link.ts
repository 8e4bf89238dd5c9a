import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import { emit } from '../../../components/common/emit.js';
import { icon, TICK } from '../../../components/common/icons.js';
import { hash } from '../../deck/random.js';
import { AppPart } from '../context.js';
import type { OpenEntry } from '../decks/entry.js';
import { addDeck } from '../decks/library.js';
import { explainFault } from '../fault.js';
import { shared } from '../styles.js';
import { SAVE } from '../parts/icons.js';
import { notice } from '../parts/notices.js';
import { sheet, sheetStyles, showSheet } from '../parts/sheet.js';

/** The same for each visit to a link, so that its deck is saved once. */
const idFor = ({ id }: OpenEntry) =>
  [id, `${id}.`].map((text) => hash(text).toString(36)).join('-');

/**
 * The button that saves a link's deck, or a copy of a built-in one, to the library.
 *
 * @fires stored
 */
export class KeepLink extends AppPart {
  static override styles = [shared, sheetStyles];
  static override properties = { entry: { attribute: false } };

  declare entry: OpenEntry;

  #failure?: string;

  protected override render(): unknown {
    const { strings, library } = this.app;
    const isKept = !!library?.some(({ id }) => id === idFor(this.entry));
    const name = isKept ? strings.kept : strings.keep;
    return html`
      <button
        class="button round"
        aria-label=${name}
        aria-disabled=${isKept}
        title=${name}
        @click=${this.#keep}
      >
        ${icon(isKept ? TICK : SAVE)}
      </button>
      ${this.#failure && sheet(strings.keep, strings, notice(this.#failure))}
    `;
  }

  async #keep() {
    try {
      await addDeck({ deck: this.entry.deck, media: new Map() }, idFor(this.entry));
      emit(this, 'stored');
    } catch (error) {
      this.#failure = explainFault(error, this.app.strings);
      this.requestUpdate();
      await showSheet(this);
    }
  }
}

define({ 'keep-link': KeepLink });

declare global {
  interface HTMLElementTagNameMap {
    'keep-link': KeepLink;
  }
}
