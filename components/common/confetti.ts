import { css, LitElement } from 'lit';
import { prefersStillness } from './motion.js';

const PIECES = 64;
const COLOURS = ['#ff5c5c', '#ffc933', '#4cc764', '#3d8bff', '#b266ff', 'var(--_brand, #ff8a3d)'];
/** The keyframes of a flight. Between them a piece moves in a straight line. */
const STEPS = 18;

const between = (low: number, high: number) => low + Math.random() * (high - low);

/** A piece is shot from a bottom corner, is slowed by the air, and then flutters down. */
function flight(isFromLeft: boolean, width: number, height: number): Keyframe[] {
  const [reach, rise] = [between(5, 85), between(70, 150)];
  const [sway, phase] = [between(0.5, 2.5), between(0, 6)];
  const [spin, tumble] = [between(-2, 2), between(2, 5)];
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    // More keyframes fall to the start, where the path bends most.
    const time = (step / STEPS) ** 1.5;
    const thrown = 1 - Math.exp(-9 * time);
    const across = reach * thrown + sway * time * Math.sin(phase + 14 * time);
    const x = isFromLeft ? across : 100 - across;
    const y = 103 - rise * thrown + rise * time ** 1.4;
    const flat = Math.cos(phase + 4 * tumble * time);
    return {
      offset: time,
      transform: `translate(${(x * width) / 100}px, ${(y * height) / 100}px) rotate(${spin * time}turn) scaleY(${flat})`,
    };
  });
}

/**
 * One burst of confetti over its positioned parent. It takes no tap, and with reduced motion there is none.
 * The compositor moves the pieces, so the page does no work for a frame.
 *
 * @tag flipdeck-confetti
 * @attr {number} delay
 */
export class FlipdeckConfetti extends LitElement {
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
      overflow: clip;
      container-type: size;
      pointer-events: none;

      @media (forced-colors: active), (prefers-reduced-motion) {
        display: none;
      }
    }
    i {
      position: absolute;
      top: 0;
      left: 0;
      width: clamp(8px, 1.6cqmin, 18px);
      aspect-ratio: 0.6;
      border-radius: 2px;
      /* It waits out of sight. */
      transform: translateY(-200%);

      &:nth-child(5n) {
        aspect-ratio: 1;
        border-radius: 50%;
      }
    }
  `;

  static override properties = { delay: { type: Number } };

  /** Milliseconds until the burst. */
  declare delay?: number;

  #flights: Animation[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  /** Never at once, since the tap that won is to be answered first. */
  protected override firstUpdated(): void {
    if (this.isConnected && !prefersStillness())
      this.#timer = setTimeout(() => this.#burst(), this.delay);
  }

  #burst() {
    const { clientWidth, clientHeight } = this;
    this.#flights = Array.from({ length: PIECES }, (_, index) => {
      const piece = this.renderRoot.appendChild(document.createElement('i'));
      piece.style.background = COLOURS[(index >> 1) % COLOURS.length] ?? '';
      return piece.animate(flight(index % 2 === 0, clientWidth, clientHeight), {
        delay: between(0, 200),
        duration: between(1900, 2700),
      });
    });
    void Promise.allSettled(this.#flights.map(({ finished }) => finished)).then(() =>
      this.#sweep(),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sweep();
  }

  #sweep() {
    clearTimeout(this.#timer);
    for (const animation of this.#flights.splice(0)) animation.cancel();
    for (const piece of this.renderRoot.querySelectorAll('i')) piece.remove();
  }
}
