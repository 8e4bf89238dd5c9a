import { html, nothing } from 'lit';
import { lookOf } from '../../src/deck/deck.js';
import { faceName } from './face-name.js';
import { figure } from '../common/figures.js';
import { outcomeFigures, resultDialog, scoreLine, starRow } from '../common/result.js';
import { base, controls } from '../common/theme.js';
import { request } from './context.js';
import { MemoryPart } from './part.js';
import { styles } from '../common/result.styles.js';

/**
 * The dialog at the end of a game.
 *
 * @tag memory-result
 * @slot - More actions, after "Play again".
 * @csspart dialog - The dialog.
 * @csspart button - Each button.
 */
export class MemoryResult extends MemoryPart {
  static override styles = [base, controls, styles];

  /** Not a button, or a key that was meant for a card could deal the result away unseen. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('dialog')?.focus(options);
  }

  protected override render(): unknown {
    const { strings } = this.settings;
    const { outcome, note, relaxed, standing, found, pairs } = this.view;
    if (!outcome) return nothing;
    const head = html`
      ${relaxed ? this.#celebration() : starRow(outcome.stars, strings)}
      <h2 id="title">${outcome.won ? strings.won : strings.lost}</h2>
      ${outcome.stars ? scoreLine(outcome, standing, strings) : nothing}
    `;
    const last = outcome.won
      ? figure(strings.par, Math.round(outcome.par))
      : figure(strings.pairs, `${found} / ${pairs}`);
    const body = [
      relaxed ? nothing : outcomeFigures(outcome, strings, last),
      note && html`<p class="note" dir="auto">${note}</p>`,
    ];
    return resultDialog(strings, { head, body }, (type) => request(this, { type }));
  }

  /** For players who cannot read yet: stars, and cards that they found, jumping for joy. */
  #celebration() {
    const faces = new Map(this.view.cards.map(({ face = {} }) => [lookOf(face), face]));
    return html`
      <div class="celebration" aria-hidden="true">
        ${starRow(3, this.settings.strings)}
        <p>
          ${[...faces.values()].slice(0, 3).map(
            (face) =>
              html`<i class="panel">
                <flipdeck-face
                  .face=${face}
                  .fallback=${faceName(face, this.settings.strings)}
                ></flipdeck-face>
              </i>`,
          )}
        </p>
      </div>
    `;
  }
}
