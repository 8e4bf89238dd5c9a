import { html, nothing, type TemplateResult } from 'lit';
import { icon, SOUND } from '../../../components/common/icons.js';
import { MUTED } from '../parts/icons.js';
import { hasSound, prefer } from '../preferences.js';

/** For a page's header: the way to the app, and the switch for sound effects. */
export function pageControls(soundLabel: string, onChange: () => void): TemplateResult {
  function toggleSound() {
    prefer('sound', hasSound() ? 'off' : 'on');
    onChange();
  }
  return html`
    ${top === self ? html`<a href="./">Flipdeck</a>` : nothing}
    <button
      aria-label=${soundLabel}
      title=${soundLabel}
      aria-pressed=${hasSound()}
      @click=${toggleSound}
    >
      ${icon(hasSound() ? SOUND : MUTED)}
    </button>
  `;
}
