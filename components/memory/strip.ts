import { html } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { guard } from 'lit/directives/guard.js';
import type { Face } from '../../src/deck/deck.js';
import { icon } from '../common/icons.js';
import { base, controls } from '../common/theme.js';
import { ownDrawing } from './draw-face.js';
import { MemoryPart } from './part.js';
import { styles } from './strip.styles.js';

const MAGNIFIER = 'M15 15l5 5M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0';

/**
 * The strip under the cards, which has the whole text of a card that is too small for it.
 *
 * @tag memory-strip
 */
export class MemoryStrip extends MemoryPart {
  static override styles = [base, controls, styles];
  static override properties = {
    tooLong: { attribute: false },
    focused: { attribute: false },
  };

  /** The texts that do not fit their cards. */
  declare tooLong?: readonly string[];
  /** The place of the card that has the focus. */
  declare focused?: number;

  #shown?: string;
  #latest?: number;
  /** The card that was last turned or given the focus. */
  #chosen?: number;

  protected override willUpdate(changed: Map<string, unknown>): void {
    const latest = this.view.turned.at(-1);
    if (changed.has('focused')) this.#chosen = this.focused;
    if (latest !== this.#latest) this.#chosen = this.#latest = latest;
  }

  protected override render(): unknown {
    const { cards, turned } = this.view;
    const face = [...turned, this.#chosen]
      .map((index = -1) => cards[index]?.face)
      .findLast((face) => this.tooLong?.includes(face?.text ?? ''));
    // A new text is read from its start, however far the last one was scrolled.
    if (face?.text !== this.#shown) this.renderRoot.querySelector('div')?.scrollTo(0, 0);
    this.#shown = face?.text;
    return face ? this.#text(face) : html`<div>${icon(MAGNIFIER)}</div>`;
  }

  #text(face: Face) {
    const { lang, renderFace, markup } = this.settings;
    const draw = () => ownDrawing(face, this.settings) ?? markup?.(face.text) ?? face.text;
    return html`<div class="panel" tabindex="0" dir="auto" lang=${ifDefined(face.lang ?? lang)}>
      <p>${guard([face.text, renderFace, markup], draw)}</p>
    </div>`;
  }
}
