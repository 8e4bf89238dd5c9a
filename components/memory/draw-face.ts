import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Face } from '../../src/deck/deck.js';
import { faceName } from './face-name.js';
import type { Settings } from './settings.js';

/** A face that shows: as the page draws it, or as its child content has it, or else as it is. */
export function drawFace(face: Face, settings: Settings): TemplateResult {
  const own = settings.renderFace?.(face);
  return html`<flipdeck-face
    lang=${ifDefined(face.lang ?? settings.lang)}
    .face=${own ? { text: face.text } : face}
    .drawing=${own ?? settings.markup?.(face.text)}
    .fallback=${faceName(face, settings.strings)}
  ></flipdeck-face>`;
}
