import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { cssText } from '../common/css-text.js';
import { withModeStrings } from './modes/strings.js';
import { MemoryPart } from './part.js';
import { Run } from './run.js';

/** A run grows warmer, larger and brighter up to this length. */
const HOTTEST = 7;

/**
 * A run of two pairs or more: a glow around the figures, and a badge that rides on the bar of progress.
 *
 * @tag memory-run
 */
export class MemoryRun extends MemoryPart {
  static override styles = css`
    :host,
    div {
      position: absolute;
      inset: -1px;
      /* Sparks fly over the board. */
      z-index: 1;
      border-radius: inherit;
      pointer-events: none;
    }
    div {
      --_glow: hsl(calc(50 - 55 * var(--_heat)) 100% 66%);
      display: flex;
      align-items: end;
      padding-inline: 12px;
      box-shadow:
        inset 0 0 0 2px var(--_glow),
        0 0 calc(16px * var(--_heat)) var(--_glow);

      &::before {
        content: '';
        flex: var(--_done);
      }
      &::after {
        content: '';
        flex: calc(1 - var(--_done));
      }
    }
    b {
      position: relative;
      margin-bottom: -9px;
      padding: 1px 10px;
      border: 1px solid #0000;
      border-radius: 99px;
      background: var(--_glow);
      color: #000;
      font-size: calc(0.75em + 0.125em * var(--_heat));
      white-space: nowrap;
      animation: pop 0.4s;
    }
    i {
      position: absolute;
      inset: 0;
      z-index: -1;
      width: 12px;
      height: 12px;
      margin: auto;
      background: var(--_glow);
      clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
      opacity: 0;
      animation: spark 0.7s ease-out;
    }
    @media (prefers-reduced-motion) {
      b,
      i {
        animation: none;
      }
    }
    @keyframes pop {
      35% {
        transform: scale(calc(1.25 + 0.35 * var(--_heat)));
      }
    }
    @keyframes spark {
      from {
        opacity: 1;
        transform: rotate(var(--_angle)) translateX(16px);
      }
      70% {
        opacity: 1;
      }
      to {
        transform: rotate(var(--_angle)) translateX(calc(44px + 36px * var(--_heat))) scale(1.4);
      }
    }
  `;

  readonly #run = new Run();
  #length = 0;
  #shown = 0;

  protected override willUpdate(): void {
    this.#length = this.#run.lengthAt(this.view);
    if (this.#length !== this.#shown) void this.#catchUp();
  }

  /** The card that lengthens the run shows its face first, and the badge follows in the next frame. */
  async #catchUp() {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    this.#shown = this.#length;
    this.requestUpdate();
  }

  protected override render(): unknown {
    const length = this.#shown;
    if (length < 2 || this.view.outcome) return nothing;
    const counted = Math.min(length, HOTTEST);
    const sparks = Array.from(
      { length: 2 * counted + 1 },
      (_, index) => html`<i .style=${cssText(`--_angle:${index / (2 * counted + 1)}turn`)}></i>`,
    );
    const badge = html`<b>${withModeStrings(this.settings.strings).run(length)}${sparks}</b>`;
    return html`<div .style=${cssText(`--_heat:${(counted - 2) / (HOTTEST - 2)}`)}>
      ${keyed(length, badge)}
    </div>`;
  }
}
