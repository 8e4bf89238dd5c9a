import { css, html, nothing } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { prefersStillness } from '../../../components/common/motion.js';
import { AppPart } from '../context.js';
import { pictureFace } from '../decks/pictures.js';
import { drawing } from './drawing.js';
import { pressed } from './pressed.js';
import { copiesAt, STICKERS } from './stickers.js';
import { littleStyles } from './styles.js';

const styles = css`
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(76px, 12vw, 116px), 1fr));
    gap: 14px;
  }
  .toy {
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    background: #fff;
  }
  img {
    width: 70%;
  }
  b {
    position: absolute;
    inset-block-end: 0;
    inset-inline-end: 0;
    min-width: 28px;
    border-radius: 14px;
    background: #fcc934;
    color: #000;
    line-height: 28px;
  }
`;

/**
 * The stickers that have been earned, and a place for each of the others.
 *
 * @fires named - A sticker was pressed. `detail` is its face.
 */
export class LittleAlbum extends AppPart {
  static override styles = [littleStyles, styles];
  static override properties = { wins: { attribute: false } };

  declare wins: number;

  protected override render(): unknown {
    return html`<ul>
      ${STICKERS.map((emoji, place) => this.#place(emoji, place))}
    </ul>`;
  }

  #place(emoji: string, place: number) {
    const copies = copiesAt(place, this.wins);
    if (!copies) return html`<li class="blank" aria-hidden="true"></li>`;
    const face = pictureFace(emoji, this.app.strings);
    const answer = () => {
      emit(this, 'named', face);
      if (prefersStillness()) return;
      const wiggle = { rotate: ['0deg', '-14deg', '12deg', '0deg'], scale: [1, 1.5, 1.5, 1] };
      this.renderRoot.querySelectorAll('img')[place]?.animate(wiggle, 500);
    };
    return html`
      <li>
        <button class="toy" ${pressed(answer)}>
          ${drawing(emoji, face.alt)} ${copies > 1 ? html`<b>${copies}</b>` : nothing}
        </button>
      </li>
    `;
  }
}
