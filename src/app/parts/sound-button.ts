import { html, type TemplateResult } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { icon, SOUND } from '../../../components/common/icons.js';
import type { App } from '../context.js';
import { MUTED } from './icons.js';

/** The switch for sound effects, in a game's title bar. */
export const soundButton = (host: HTMLElement, { strings, sound }: App): TemplateResult => html`
  <button
    class="button round"
    aria-label=${strings.soundEffects}
    title=${strings.soundEffects}
    aria-pressed=${sound}
    @click=${() => emit(host, 'prefer', ['sound', sound ? 'off' : 'on'])}
  >
    ${icon(sound ? SOUND : MUTED)}
  </button>
`;
