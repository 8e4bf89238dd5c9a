import { html, nothing } from 'lit';
import { define } from '../../../components/common/define.js';
import { AppPart, setSwitch } from '../context.js';
import { HAS_WORKER } from '../offline/scope.js';
import { settingStyles, toggle } from '../parts/settings.js';
import { sheet, sheetStyles, showSheet } from '../parts/sheet.js';
import { shared } from '../styles.js';
import { KeepEverything } from './keep-everything.js';

/**
 * The switches that hold for the whole app.
 *
 * @fires prefer
 */
export class SettingsSheet extends AppPart {
  static override styles = [shared, sheetStyles, settingStyles];

  open(): Promise<void> {
    return showSheet(this);
  }

  protected override render(): unknown {
    const { strings, sound, calm } = this.app;
    const set = (name: 'calm' | 'sound') => (isOn: boolean) => setSwitch(this, name, isOn);
    return sheet(
      strings.screens.settings,
      strings,
      html`<div class="panel">
          ${toggle(strings.calm, calm, set('calm'), strings.calmHint)}
          ${toggle(strings.soundEffects, sound, set('sound'))}
        </div>
        ${HAS_WORKER ? html`<keep-everything></keep-everything>` : nothing}`,
    );
  }
}

define({ 'settings-sheet': SettingsSheet, 'keep-everything': KeepEverything });

declare global {
  interface HTMLElementTagNameMap {
    'settings-sheet': SettingsSheet;
  }
}
