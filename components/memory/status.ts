import { nothing } from 'lit';
import { clock, figure } from '../common/figures.js';
import { statusBar } from '../common/status.js';
import { styles } from '../common/status.styles.js';
import { base, controls } from '../common/theme.js';
import { request } from './context.js';
import { MemoryPart } from './part.js';

/**
 * The clock, the counts, and the buttons to pause, restart and undo a restart.
 *
 * @tag memory-status
 * @slot - A heading, before the figures.
 * @csspart figures - The panel with the clock and counts.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 */
export class MemoryStatus extends MemoryPart {
  static override styles = [base, controls, styles];

  protected override render(): unknown {
    const { strings } = this.settings;
    const { moves, found, pairs, relaxed, seconds, secondsLeft } = this.view;
    const time =
      secondsLeft === undefined
        ? figure(strings.time, clock(seconds))
        : figure(strings.timeLeft, clock(Math.ceil(secondsLeft)));
    const figures = [
      relaxed ? nothing : time,
      figure(strings.moves, moves),
      figure(strings.pairs, `${found} / ${pairs}`),
    ];
    return statusBar(this.view, strings, figures, !!pairs, (type) => request(this, { type }));
  }

  protected override updated(): void {
    const { found, pairs } = this.view;
    this.style.setProperty('--_done', String(pairs && found / pairs));
  }
}
