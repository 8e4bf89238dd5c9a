import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Face } from '../../src/deck/deck.js';
import '../common/face.define.js';
import { faceName } from './face-name.js';
import type { Settings } from './settings.js';

/** What the page's `renderFace` makes of a face. If it throws, the game goes on with the plain face. */
export function ownDrawing(face: Face, { renderFace }: Settings): unknown {
  try {
    return renderFace?.(face) ?? undefined;
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

/** A face that shows: as the page draws it, or as its child content has it, or else as it is. */
export function drawFace(face: Face, settings: Settings, typeSizes?: string): TemplateResult {
  const own = ownDrawing(face, settings);
  return html`<flipdeck-face
    lang=${ifDefined(face.lang ?? settings.lang)}
    .face=${own ? { text: face.text } : face}
    .drawing=${own ?? settings.markup?.(face.text)}
    .typeSizes=${typeSizes}
    .fallback=${faceName(face, settings.strings)}
  ></flipdeck-face>`;
}
