import { css, html } from 'lit';
import type { Attributes } from '../../export/markup.js';
import { AppPart } from '../context.js';
import type { OpenEntry } from '../decks/entry.js';
import { attributes } from '../parts/attributes.js';
import { soundButton } from '../parts/sound-button.js';
import { titleBar } from '../parts/title-bar.js';
import { styles } from '../play/screen.styles.js';
import { shared } from '../styles.js';

/** Homework on the whole screen, with the teacher's settings and no way to change them. */
export class HomeworkScreen extends AppPart {
  static override styles = [
    shared,
    styles,
    css`
      .status::part(figures) {
        display: var(--_without-board, block);
      }
      .status::part(controls) {
        display: var(--_without-board, flex);
      }
    `,
  ];
  static override properties = {
    entry: { attribute: false },
    settings: { attribute: false },
    address: { attribute: false },
  };

  declare entry: OpenEntry;
  declare settings: Partial<Attributes>;
  /** Where its results go. */
  declare address: string;

  protected override render(): unknown {
    const { strings, sound, calm } = this.app;
    const detail = html`<small>${strings.homework.title}</small>`;
    return html`
      <div class="stage ${calm ? 'calm' : ''}">
        <memory-game
          class="game"
          assignment
          hand-in=${this.address}
          ${attributes({ ...this.settings, ...(calm && { 'mismatch-time': 'tap' }) })}
          ?sound=${sound}
          .deck=${this.entry.deck}
        >
          <memory-status class="status" slot="status">
            ${titleBar(this.entry.title, strings, detail, soundButton(this, this.app))}
          </memory-status>
        </memory-game>
      </div>
    `;
  }
}
