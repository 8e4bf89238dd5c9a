import { html } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Card, Face } from '../../src/deck/deck.js';
import { base } from '../common/theme.js';
import { request } from './context.js';
import { drawFace, ownDrawing } from './draw-face.js';
import { faceName } from './face-name.js';
import { withModeStrings } from './modes/strings.js';
import { MemoryPart } from './part.js';
import { styles } from './recap.styles.js';

/**
 * Pairs of a finished game, side by side, with their sounds and notes.
 *
 * @tag memory-recap
 * @attr {boolean} speak
 * @attr {boolean} missed - Whether these are the pairs that the player missed.
 */
export class MemoryRecap extends MemoryPart {
  static override styles = [base, styles];
  static override properties = { speak: { type: Boolean }, pairs: { attribute: false } };

  /** Whether faces without a sound of their own can be read aloud. */
  declare speak: boolean;
  declare pairs: readonly Card[];

  protected override render(): unknown {
    const { missed, recap } = withModeStrings(this.settings.strings);
    const item = ({ face, match, note }: Card) => html`
      <li class=${match ? '' : 'twin'}>
        ${this.#side(face)} ${match && this.#side(match)}
        ${note && html`<small dir="auto">${this.settings.markup?.(note) ?? note}</small>`}
      </li>
    `;
    return html`
      <h3>${this.hasAttribute('missed') ? missed : recap}</h3>
      <ul>
        ${this.pairs.map(item)}
      </ul>
    `;
  }

  #side(face: Face) {
    const { strings, lang, markup } = this.settings;
    const name = faceName(face, strings);
    const content =
      (face.image ?? face.audio)
        ? html`<span class="thumbnail" role="img" aria-label=${name}
            >${drawFace(face, this.settings)}</span
          >`
        : (ownDrawing(face, this.settings) ?? markup?.(face.text) ?? face.text);
    const listen = () => request(this, { type: 'listen', face });
    return (face.audio ?? this.speak)
      ? html`<button
          class="side"
          dir="auto"
          lang=${ifDefined(face.lang ?? lang)}
          aria-label=${withModeStrings(strings).listen(name)}
          @click=${listen}
        >
          ${content}
        </button>`
      : html`<div class="side" dir="auto" lang=${ifDefined(face.lang ?? lang)}>${content}</div>`;
  }
}
