import { css, html, nothing } from 'lit';
import { clock, figure } from '../common/figures.js';
import { roundButton, statusBar } from '../common/status.js';
import { styles } from '../common/status.styles.js';
import { base, controls } from '../common/theme.js';
import { request } from './context.js';
import { MemoryPart } from './part.js';

type Ask = 'pause' | 'resume' | 'restart' | 'undo' | 'review' | 'fullscreen';

const CORNERS = 'M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4';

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
  static override styles = [
    base,
    controls,
    styles,
    css`
      /* Full screen gives way where the figures need its room. */
      @container (max-width: 440px) {
        :is(button:not(.round) ~ *, :has(flipdeck-logo) + * > *)[part~='fullscreen'] {
          display: none;
        }
      }
      @container (max-width: 340px) {
        [part~='fullscreen'] {
          display: none;
        }
      }
    `,
  ];

  readonly #redraw = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('fullscreenchange', this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('fullscreenchange', this.#redraw);
  }

  protected override render(): unknown {
    const { strings } = this.settings;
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
    const isFull = !!document.fullscreenElement;
    return statusBar(this.view, this.settings, figures, !!pairs, ask, {
      // It is defined with the result, from the first move on.
      overFigures: html`<memory-run></memory-run>`,
      control: document.fullscreenEnabled
        ? roundButton(
            strings.fullScreen,
            CORNERS,
            () => ask('fullscreen'),
            false,
            isFull,
            'fullscreen',
          )
        : nothing,
    });
  }

  protected override updated(): void {
    const { found, pairs } = this.view;
    this.style.setProperty('--_done', String(pairs && found / pairs));
  }
}
