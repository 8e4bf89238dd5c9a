import { html, nothing } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import type { Readdress } from '../../src/deck/media.js';
import type { Album } from '../../src/play/puzzle.js';
import { loadableAddresses } from '../../src/media/addresses.js';
import type { Problem } from '../../src/deck/problem.js';
import { CROSS, icon, PICTURE } from '../common/icons.js';
import { onEscape } from '../common/escape.js';
import { Lazy } from '../common/lazy.js';
import { picture as shown } from '../common/picture.js';
import { roundButton } from '../common/status.js';
import { base, controls } from '../common/theme.js';
import { request } from './context.js';
import { styles } from './gallery.styles.js';
import { PuzzlePart } from './part.js';
import { withDialogStrings } from './dialog-strings.js';
import type { strings as sceneNames } from '../../src/locales/compiled/en/sceneNames.js';
import { paint, type Scene } from './scenes/brush.js';
import { SCENES } from './scenes/index.js';

const THUMBNAIL_SIDE = 320;

/**
 * The pictures to choose from: the deck's, a photo of the player's, and the built-in ones.
 *
 * @tag puzzle-gallery
 */
export class PuzzleGallery extends PuzzlePart {
  static override styles = [base, controls, styles];
  static override properties = { album: { attribute: false }, refusal: { state: true } };

  declare album: Album;
  /** Why the player's photo could not be used. */
  declare private refusal?: string;

  readonly #thumbnails = new Map<Scene, HTMLCanvasElement>();
  readonly #photoTools = new Lazy(this, () =>
    Promise.all([
      import('../../src/media/picture.js'),
      import('../../src/locales/translated-problems.js').then(({ describeIn }) =>
        describeIn(this.settings.strings.lang),
      ),
    ]),
  );
  #photoAt?: Readdress;

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('dialog')?.focus(options);
  }

  protected override render(): unknown {
    const strings = withDialogStrings(this.settings.strings);
    const close = () => request(this, { type: 'choosing' });
    return html`
      <dialog open tabindex="-1" class="panel" aria-labelledby="title" @keydown=${onEscape(close)}>
        <header>
          <h2 id="title">${strings.choosing}</h2>
          ${roundButton(strings.close, CROSS, close)}
        </header>
        ${this.refusal ? html`<p role="alert">${this.refusal}</p>` : nothing}
        <div>${this.#choices()}</div>
      </dialog>
    `;
  }

  #choices() {
    const strings = withDialogStrings(this.settings.strings);
    const photoAt = (this.#photoAt ??= loadableAddresses(this.album.photos, this));
    const ofDeck = this.album.pictures.filter(({ image = '' }) => !SCENES[image]);
    const choice = (picture: Face, name: string, thumbnail: unknown) => html`
      <button
        aria-label=${name}
        title=${[name, picture.credit].filter(Boolean).join('\n')}
        aria-current=${picture.image === this.view.picture.image}
        @click=${() => request(this, picture.image === this.view.picture.image ? { type: 'choosing' } : { type: 'choose', picture })}
      >
        ${thumbnail}
      </button>
    `;
    return [
      ofDeck.map((picture, index) => {
        const name = picture.alt ?? `${strings.picture} ${index + 1}`;
        return choice(
          picture,
          name,
          html`<img loading="lazy" decoding="async" ${shown(picture.image ?? '')} alt=${name} />`,
        );
      }),
      [...this.album.photos.keys()].map((image) =>
        choice({ image }, strings.earlierPhoto, html`<img src=${photoAt(image) ?? ''} alt="" />`),
      ),
      html`<label>
        <input class="unseen" type="file" accept="image/*" @change=${this.#takePhoto} />
        ${icon(PICTURE)}${strings.photo}
      </label>`,
      Object.entries(SCENES).map(
        ([image, scene]) =>
          scene &&
          choice({ image }, strings[image as keyof typeof sceneNames], this.#thumbnailOf(scene)),
      ),
    ];
  }

  #thumbnailOf(scene: Scene) {
    const canvas = this.#thumbnails.get(scene) ?? paint(scene, THUMBNAIL_SIDE);
    this.#thumbnails.set(scene, canvas);
    return canvas;
  }

  async #takePhoto({ target }: Event) {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = '';
    if (!file) return;
    this.#photoTools.need();
    await this.#photoTools.retry();
    if (!this.#photoTools.value) return;
    const [{ preparePicture }, describe] = this.#photoTools.value;
    try {
      const { address, blob } = await preparePicture(file, file.name);
      request(this, { type: 'choose', picture: { image: address }, photo: blob });
    } catch (problem) {
      this.refusal = describe(problem as Problem, this.settings.strings.problems);
    }
  }
}
