import { css, html, nothing } from 'lit';
import { button } from '../../common/button.js';
import { base, controls } from '../../common/theme.js';
import { nameField, nameFieldStyles } from '../name-field.js';
import { MemoryPart } from '../part.js';
import { goTo } from './request.js';
import { sheetStyles } from './sheet.styles.js';
import { withHandInStrings } from './strings.js';

/** Asks who the pupil is, and says who will see the answer. */
export class MemoryNameForm extends MemoryPart {
  static override styles = [
    base,
    controls,
    sheetStyles,
    nameFieldStyles,
    css`
      #known {
        margin-top: 4px;
      }
      [role='group'] {
        display: flex;
        flex-wrap: wrap;
        gap: 8px;
      }
    `,
  ];

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('input')?.focus(options);
  }

  protected override render(): unknown {
    const strings = withHandInStrings(this.settings.strings);
    const { host, known = [] } = this.view.handIn ?? {};
    const goOn = (name: string) =>
      button(html`<bdi>${name}</bdi>`, () => goTo(this, 'homework', name));
    const others = html`
      <small id="known">${strings.goOnAs}</small>
      <div role="group" aria-labelledby="known">${known.map(goOn)}</div>
    `;
    const field = nameField({
      label: strings.yourName,
      hint: html`${strings.seenBy} ${host && strings.sentTo(`\u2066${host}\u2069`)}`,
      action: strings.start,
      onName: (name) => goTo(this, 'homework', name),
    });
    return html`<div class="sheet panel">${field}${known.length ? others : nothing}</div>`;
  }
}
