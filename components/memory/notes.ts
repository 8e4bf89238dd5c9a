import { html, nothing, type PropertyValues } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { sidesOf, type Card } from '../../src/deck/deck.js';
import { base, controls } from '../common/theme.js';
import { styles } from './notes.styles.js';
import { MemoryPart } from './part.js';

/**
 * The line under the board: the note of the pair just found, and the deck's credits.
 *
 * @tag memory-notes
 * @csspart note - The note.
 * @csspart credits - The list of credits, with its button.
 */
export class MemoryNotes extends MemoryPart {
  static override styles = [base, controls, styles];
  static override properties = {
    cards: { attribute: false },
  };

  /** The whole deck, so that the credits tell nothing about the board. */
  declare cards?: readonly Card[];

  #credits: string[] = [];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('cards')) return;
    const { cards = [] } = this;
    this.#credits = [...new Set(cards.flatMap(sidesOf).flatMap(({ credit }) => credit ?? []))];
  }

  protected override render(): unknown {
    const { strings, lang } = this.settings;
    const { note } = this.view;
    return html`
      <div class="line">
        <div>
          ${
            note
              ? html`<p class="panel" part="note" tabindex="0" dir="auto" lang=${ifDefined(lang)}>
                  ${this.settings.markup?.(note) ?? note}
                </p>`
              : nothing
          }
        </div>
        <details part="credits" ?hidden=${!this.#credits.length}>
          <summary class="button panel">${strings.credits}</summary>
          <p class="panel" tabindex="0">${this.#credits.join('\n')}</p>
        </details>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'memory-notes': MemoryNotes;
  }
}
