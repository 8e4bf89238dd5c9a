import { css, html, nothing } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { icon, PLAY } from '../../../components/common/icons.js';
import { AppPart } from '../context.js';
import { pictureFace } from '../decks/pictures.js';
import { drawing } from './drawing.js';
import { pressed } from './pressed.js';
import { stickerOf } from './stickers.js';
import { littleStyles } from './styles.js';

/** How many of the latest stickers the strip shows, before the place for the next. */
const LATEST = 4;

const styles = css`
  :host {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .stage {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 3.2cqh;
    height: 100%;
    padding-block: calc(var(--_top) + 48px) calc(var(--_bottom) + 2cqh);
  }
  .group {
    display: grid;
    justify-items: center;
    gap: inherit;
  }
  .sticker {
    width: min(62cqw, 31cqh);
    aspect-ratio: 1;
    padding: min(9cqw, 4.5cqh);
    border-radius: 50%;
    background: #fff;
    box-shadow: 0 12px 32px light-dark(#7a5a1a40, #0008);

    img {
      width: 100%;
    }
    @media (prefers-reduced-motion: no-preference) {
      animation: arrive 0.6s cubic-bezier(0.3, 1.6, 0.5, 1);
    }
  }
  flipdeck-stars {
    font-size: clamp(32px, 6.5cqh, 64px);
  }
  button {
    pointer-events: auto;
  }
  .strip {
    display: flex;
    gap: 10px;
    padding: 12px 16px;
    border-radius: 24px;

    > * {
      width: clamp(36px, 6cqh, 52px);
      aspect-ratio: 1;
    }
  }
  .go {
    width: clamp(80px, 15cqh, 128px);
    aspect-ratio: 1;
  }
  @container (max-height: 480px) and (min-aspect-ratio: 1.2) {
    .stage {
      flex-direction: row;
      gap: 5cqh 8cqw;
      padding-block: 0;
    }
    .sticker {
      width: 50cqh;
      padding: 7cqh;
    }
    .go {
      width: 30cqh;
    }
  }
  @keyframes arrive {
    from {
      scale: 0;
      rotate: -40deg;
    }
  }
`;

/**
 * A win without words: the new sticker, the latest ones, and the way on.
 *
 * @fires album - The child wants to see the stickers.
 * @fires again - The child wants the next board.
 */
export class LittleWin extends AppPart {
  static override styles = [littleStyles, styles];
  static override properties = { wins: { attribute: false } };

  /** With this one. */
  declare wins: number;

  protected override render(): unknown {
    const { strings, calm } = this.app;
    const sticker = stickerOf(this.wins);
    const { alt = sticker } = pictureFace(sticker, strings);
    const first = Math.max(1, this.wins - LATEST + 1);
    const places = Array.from({ length: LATEST + 1 }, (_, place) => first + place);
    return html`
      <div class="stage">
        <div class="group">
          <div id="new" class="sticker">${drawing(sticker, strings.little.earned(alt))}</div>
          <flipdeck-stars aria-hidden="true" delay="400"></flipdeck-stars>
        </div>
        <div class="group">
          <button
            class="toy strip"
            aria-label=${strings.little.stickers}
            ${pressed(() => emit(this, 'album'))}
          >
            ${places.map((win) => (win > this.wins ? html`<i class="blank"></i>` : drawing(stickerOf(win))))}
          </button>
          <button
            class="toy go"
            aria-label=${strings.play}
            aria-describedby="new"
            ${pressed(() => emit(this, 'again'))}
          >
            ${icon(PLAY)}
          </button>
        </div>
      </div>
      ${calm ? nothing : html`<flipdeck-confetti></flipdeck-confetti>`}
    `;
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector<HTMLElement>('.go')?.focus({ preventScroll: true });
  }
}
