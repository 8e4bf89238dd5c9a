import { css, html, LitElement } from 'lit';
import { cssText } from './css-text.js';
import { emit } from './emit.js';

const STAR = 'M12 3.2l2.8 5.6 6.1.9-4.4 4.4 1 6.1-5.5-2.9-5.5 2.9 1-6.1-4.4-4.4 6.1-.9z';

/**
 * Three stars, of which the earned ones land one after another. Their size follows the font's.
 * They are a picture: whoever shows them gives them a role and a name.
 *
 * @tag flipdeck-stars
 * @attr {number} count
 * @attr {number} delay
 * @attr {boolean} still - Shows them at once.
 * @fires flipdeck-star - A star lands. `detail` counts from 0.
 */
export class FlipdeckStars extends LitElement {
  static override styles = css`
    :host {
      display: flex;
      align-items: end;
      justify-content: center;
      gap: 0.1em;
    }
    span {
      display: grid;
      width: 1em;

      &:nth-child(2) {
        width: 1.35em;
      }
    }
    svg {
      grid-area: 1 / 1;
      fill: none;
      stroke: var(--_muted, currentColor);
      stroke-width: 0.7;
      stroke-linejoin: round;
    }
    .earned {
      fill: #fcc934;
      stroke: #fcc934;
      stroke-width: 3;
      animation: land 0.45s var(--_wait) backwards;
    }
    :host([still]) .earned {
      animation: none;
    }
    @media (prefers-reduced-motion) {
      .earned {
        animation: none;
      }
    }
    @keyframes land {
      from {
        transform: scale(0) rotate(-90deg);
      }
      55% {
        transform: scale(1.4) rotate(10deg);
      }
    }
  `;

  static override properties = { count: { type: Number }, delay: { type: Number } };

  /** How many are earned. */
  declare count?: number;
  /** Milliseconds until the first one lands. */
  declare delay?: number;

  protected override render(): unknown {
    const { count = 3, delay = 0 } = this;
    const earned = (index: number) => html`
      <svg
        class="earned"
        viewBox="0 0 24 24"
        .style=${cssText(`--_wait:${delay + 280 * index}ms`)}
        @animationstart=${() => emit(this, 'flipdeck-star', index)}
      >
        <path d=${STAR}></path>
      </svg>
    `;
    return [0, 1, 2].map(
      (index) => html`
        <span aria-hidden="true">
          <svg viewBox="0 0 24 24"><path d=${STAR}></path></svg>
          ${index < count ? earned(index) : ''}
        </span>
      `,
    );
  }
}
