import { css, html, nothing } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { picture } from '../../../components/common/picture.js';
import { MAX_CHARACTERS, type Face } from '../../deck/deck.js';
import { loadableAddresses } from '../../media/addresses.js';
import { setSwitch } from '../context.js';
import { fileButton, valueOf } from '../forms/controls.js';
import { PlayFormPart } from '../forms/play-part.js';
import { formStyles } from '../forms/styles.js';
import { alert, failureAlert, Task } from '../forms/task.js';
import { toggle } from '../parts/settings.js';
import { addPhotos, namePhoto, readPhotos } from './photos.js';

const styles = css`
  :host {
    --_surface: light-dark(#fff, #2e2842);
  }
  h3 {
    margin: 0;
    color: inherit;
    font-size: 1.125rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(116px, 1fr));
    gap: 12px;
  }
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    margin-bottom: 6px;
    border-radius: 16px;
    object-fit: cover;
  }
  input {
    -webkit-user-select: text;
    user-select: text;
  }
`;

/**
 * What lies behind the gate: the way out, the sound and the family's photos.
 *
 * @fires leave - The grown-up wants to leave Little ones.
 * @fires photos - Photos are being added or named.
 * @fires prefer - The sound was switched.
 */
export class LittleGrownUps extends PlayFormPart {
  static override styles = [formStyles, styles];
  static override properties = { photos: { state: true }, faults: { state: true } };

  declare private photos?: readonly (Face & { readonly shown: string })[];
  declare private faults?: readonly unknown[];

  readonly #adding = new Task(this);

  override connectedCallback(): void {
    super.connectedCallback();
    // Without storage there are none, and adding some says why.
    this.#read().catch(() => undefined);
  }

  protected override render(): unknown {
    const { strings, photos = [], faults = [] } = this;
    const { sound, records } = this.app;
    const { little } = strings;
    return html`
      <div class="stack">
        <button class="button main" @click=${() => emit(this, 'leave')}>${little.leave}</button>
        ${records?.unsaved ? alert(strings.unsaved) : nothing}
        <div class="panel">
          ${toggle(little.sound, sound, (isOn) => setSwitch(this, 'sound', isOn))}
        </div>
        <section class="stack panel">
          <h3>${little.photos}</h3>
          <p>${little.photosHint}</p>
          ${fileButton(little.addPhotos, { accept: 'image/*', multiple: true }, (files) => this.#add(files))}
          ${this.#adding.render(strings)} ${faults.map((fault) => failureAlert(fault, strings))}
          <ul ?hidden=${!photos.length}>
            ${photos.map(
              ({ image = '', alt = '', shown }, place) => html`
                <li>
                  <img ${picture(shown)} alt="" loading="lazy" />
                  <input
                    dir="auto"
                    autocomplete="off"
                    maxlength=${MAX_CHARACTERS}
                    aria-label="${strings.name} ${place + 1}"
                    placeholder=${strings.name}
                    .defaultValue=${alt}
                    @input=${(event: Event) => this.#name(image, valueOf(event))}
                  />
                </li>
              `,
            )}
          </ul>
        </section>
      </div>
    `;
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('button')?.focus();
  }

  async #read() {
    const stored = await readPhotos();
    const addressOf = loadableAddresses(stored?.media ?? new Map(), this);
    this.photos = stored?.deck.cards.flatMap(({ face }) =>
      face.image ? { ...face, shown: addressOf(face.image) ?? face.image } : [],
    );
  }

  #add(files: readonly File[]) {
    // At once, since the grown-up may go back to the game before they are ready.
    emit(this, 'photos');
    if (!this.#adding.busy) this.faults = [];
    // Photos are added in turn, so to wait for these is to wait for any before them.
    this.#adding.abandon();
    return this.#adding.run(async () => {
      const faults = await addPhotos(files, this.strings.little.photos).catch((fault: unknown) => [
        fault,
      ]);
      this.faults = [...(this.faults ?? []), ...faults];
      await this.#read();
    });
  }

  #name(image: string, alt: string) {
    emit(this, 'photos');
    namePhoto(image, alt, this.strings.little.photos).catch(
      (fault: unknown) => (this.faults = [fault]),
    );
  }
}
