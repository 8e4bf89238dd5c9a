import { css, html, nothing } from 'lit';
import { button } from '../common/button.js';
import { figure } from '../common/figures.js';
import '../common/logo.define.js';
import { logoOf } from '../common/logo-of.js';
import {
  confetti,
  outcomeFigures,
  resultDialog,
  scoreLine,
  starRow,
  winMessage,
} from '../common/result.js';
import { styles } from '../common/result.styles.js';
import { base, controls } from '../common/theme.js';
import { request } from './context.js';
import { PuzzlePart } from './part.js';
import { withDialogStrings } from './dialog-strings.js';

/** Milliseconds in which the whole picture, which is the reward, is seen. */
const DELAY = 1500;

/**
 * The dialog at the end of a puzzle.
 *
 * @tag puzzle-result
 * @attr {boolean} reopened - Whether it has been seen before, and so shows at once.
 * @slot - Actions in place of "Choose a picture".
 * @csspart dialog - The dialog.
 * @csspart logo - The logo of the deck's theme.
 * @csspart button - Each button.
 */
export class PuzzleResult extends PuzzlePart {
  static override styles = [
    base,
    controls,
    styles,
    css`
      :host {
        --_delay: calc(1ms * ${DELAY});
      }
      .note {
        color: var(--_muted);
        font-size: 0.75em;
      }
    `,
  ];

  static override properties = { reopened: { type: Boolean } };

  declare reopened: boolean;

  #hasActions = false;

  protected override firstUpdated(): void {
    this.renderRoot.addEventListener('slotchange', () => {
      const slot = this.renderRoot.querySelector('slot');
      this.#hasActions = !!slot?.assignedElements({ flatten: true }).length;
      this.requestUpdate();
    });
  }

  /** Not a button, or a key that was meant for a tile could deal the result away unseen. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('dialog')?.focus(options);
  }

  protected override render(): unknown {
    const strings = withDialogStrings(this.settings.strings);
    const { outcome, standing, picture } = this.view;
    if (!outcome) return nothing;
    const { theme } = this.settings;
    const delay = this.reopened ? undefined : DELAY;
    const head = html`
      ${logoOf(theme)} ${starRow(outcome.stars, strings, delay)}
      <h2 id="title">${strings.won}</h2>
      ${scoreLine(outcome, standing, strings)} ${winMessage(theme)}
    `;
    const hints = outcome.hints ? figure(strings.hints, outcome.hints) : nothing;
    const body = [
      outcomeFigures(outcome, strings, hints),
      picture.credit && html`<p class="note" dir="auto">${picture.credit}</p>`,
    ];
    const actions = this.#hasActions
      ? nothing
      : button(strings.choosing, () => request(this, { type: 'choosing' }));
    return [
      resultDialog(strings, { head, body, actions }, (type) => request(this, { type })),
      confetti(delay),
    ];
  }
}
