import { html, nothing } from 'lit';
import { clock, figure } from '../common/figures.js';
import { logoOf } from '../common/logo-of.js';
import { statusBar } from '../common/status.js';
import { styles } from '../common/status.styles.js';
import { base, controls } from '../common/theme.js';
import { request } from './context.js';
import { MemoryPart } from './part.js';

type Ask = 'pause' | 'resume' | 'restart' | 'undo' | 'review';

/**
 * The clock, the counts, and the buttons to pause, restart, undo a restart and fill the screen.
 *
 * @tag memory-status
 * @slot - A heading, before the figures.
 * @csspart figures - The panel with the clock and counts.
 * @csspart clock - The time played.
 * @csspart logo - The logo of the deck's theme.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart fullscreen - The button for full screen.
 */
export class MemoryStatus extends MemoryPart {
  static override styles = [base, controls, styles];

  protected override render(): unknown {
    const { strings, theme } = this.settings;
    const { moves, found, pairs, relaxed, seconds, secondsLeft } = this.view;
    const time =
      secondsLeft === undefined
        ? figure(strings.time, clock(seconds), 'clock')
        : figure(strings.timeLeft, clock(Math.ceil(secondsLeft)));
    const figures = [
      relaxed ? nothing : time,
      figure(strings.moves, moves),
      figure(strings.pairs, `${found} / ${pairs}`),
    ];
    const ask = (type: Ask) => request(this, { type });
    return statusBar(this.view, strings, figures, !!pairs, ask, {
      // These elements are defined later, with the artist and the result.
      inPanel: html`${logoOf(theme)}<memory-run></memory-run>`,
      control: html`<memory-full-screen exportparts="button,fullscreen"></memory-full-screen>`,
    });
  }

  protected override updated(): void {
    const { found, pairs } = this.view;
    this.style.setProperty('--_done', String(pairs && found / pairs));
  }
}
