import { clock, figure } from '../common/figures.js';
import { statusBar } from '../common/status.js';
import { styles } from '../common/status.styles.js';
import { base, controls } from '../common/theme.js';
import { request } from './context.js';
import { PuzzlePart } from './part.js';

/**
 * The clock, the counts, and the buttons to pause, restart and undo a restart.
 *
 * @tag puzzle-status
 * @slot - A heading, before the figures.
 * @csspart figures - The panel with the clock and counts.
 * @csspart clock - The time played.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 */
export class PuzzleStatus extends PuzzlePart {
  static override styles = [base, controls, styles];

  protected override render(): unknown {
    const { strings } = this.settings;
    const { seconds, moves, placed, total } = this.view;
    const figures = [
      figure(strings.time, clock(seconds), 'clock'),
      figure(strings.moves, moves),
      figure(strings.placed, `${placed} / ${total}`),
    ];
    return statusBar(this.view, strings, figures, !!total, (type) => request(this, { type }));
  }

  protected override updated(): void {
    const { placed, total } = this.view;
    this.style.setProperty('--_done', String(total && placed / total));
  }
}
