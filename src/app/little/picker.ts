import { css, html, nothing } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { icon } from '../../../components/common/icons.js';
import { picture } from '../../../components/common/picture.js';
import { sidesOf } from '../../deck/deck.js';
import { emojiAddress, emojiAt } from '../../deck/emoji-address.js';
import { loadableAddresses } from '../../media/addresses.js';
import { readDraft, readMedium } from '../../store/decks.js';
import { AppPart, entryIn } from '../context.js';
import type { Entry } from '../decks/entry.js';
import { BUILT_IN } from './pictures.js';
import { pressed } from './pressed.js';
import { littleStyles } from './styles.js';

const CAMERA_PLUS = 'M3 8h4l2-3h6l2 3h4v11H3zm9 2.5v6m-3-3h6';

const styles = css`
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(120px, 34vmin, 240px), 1fr));
    gap: 16px;
  }
  .toy {
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 22%;
    overflow: hidden;

    &.deck {
      background: light-dark(hsl(var(--_hue) 90% 88%), hsl(var(--_hue) 60% 80%));
    }
    &[aria-current='true'] {
      border: 5px solid light-dark(#35892d, #64bb5c);
    }
  }
  img {
    position: absolute;
    width: 66%;
    height: 66%;

    &.photo {
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  }
  .icon {
    width: 44%;
    color: var(--_muted);
    stroke-width: 1.4;
  }
`;

/**
 * One picture for each deck that a child can play, the family's own first.
 *
 * @fires pick - `detail` is the id of the deck that was pressed.
 * @fires add - The tile for new photos was pressed.
 */
export class LittlePicker extends AppPart {
  static override styles = [littleStyles, styles];
  static override properties = { current: {} };

  declare current?: string;

  /** For each deck of the library that has been asked for, its picture once that has been read. */
  readonly #covers = new Map<string, string | undefined>();

  protected override render(): unknown {
    const { library = [], strings } = this.app;
    const own = library.filter(({ pictures }) => pictures > 1);
    return html`
      <ul>
        ${own.map((entry) => this.#tile(entry, this.#coverOf(entry)))}
        ${[...BUILT_IN].map(([id, emoji]) => this.#tile(entryIn(this.app, id), emojiAddress(emoji)))}
        <li>
          <button
            class="toy"
            aria-label=${strings.little.addPhotos}
            @click=${() => emit(this, 'add')}
          >
            ${icon(CAMERA_PLUS)}
          </button>
        </li>
      </ul>
    `;
  }

  #tile(entry?: Entry, image?: string) {
    if (!entry) return nothing;
    const { id, title, hue } = entry;
    return html`
      <li>
        <button
          class="toy deck"
          style="--_hue: ${hue}"
          aria-label=${title}
          aria-current=${id === this.current}
          ${pressed(() => emit(this, 'pick', id))}
        >
          ${image && html`<img class=${emojiAt(image) ? '' : 'photo'} ${picture(image)} alt="" />`}
        </button>
      </li>
    `;
  }

  #coverOf({ id }: Entry) {
    if (!this.#covers.has(id)) {
      this.#covers.set(id, undefined);
      this.#readCover(id).catch(() => undefined);
    }
    return this.#covers.get(id);
  }

  async #readCover(id: string) {
    const draft = await readDraft(id);
    const image = draft?.cards.flatMap(sidesOf).find((face) => face.image)?.image;
    if (!image) return;
    const blob = await readMedium(id, image);
    this.#covers.set(id, blob ? loadableAddresses(new Map([[image, blob]]), this)(image) : image);
    this.requestUpdate();
  }
}
