import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { cssText } from '../../../components/common/css-text.js';
import { icon, PICTURE, TICK } from '../../../components/common/icons.js';
import { picture } from '../../../components/common/picture.js';
import { mediaOf } from '../../deck/media.js';
import { preparePicture } from '../../media/picture.js';
import { fileButton, textField, valueOf } from '../forms/controls.js';
import { BIN } from '../forms/icons.js';
import { formStyles } from '../forms/styles.js';
import { Task } from '../forms/task.js';
import { iconButton } from '../parts/buttons.js';
import { EditorPart } from './context.js';
import { setDeck, setTheme, type Edit } from './edits.js';
import { styles } from './look.styles.js';

/** The games' own accent, which a deck need not name. */
const USUAL = '#0a59f7';
/** Each is dark enough for white text. */
const SWATCHES = {
  blue: USUAL,
  teal: '#007882',
  green: '#2e7d32',
  orange: '#bf4b00',
  red: '#c62828',
  pink: '#d81b7a',
  purple: '#7b3fe4',
  grey: '#455a64',
};
const PLUS = 'M12 7v10m-5-5h10';

/** A deck's own look: its colour, card back, logo and message for a win. */
export class DeckLook extends EditorPart {
  static override styles = [formStyles, styles];

  readonly #task = new Task(this);

  protected override render(): unknown {
    const { strings } = this;
    const { theme, back } = this.edited.draft;
    const setMessage = (message: string) => this.edit(setTheme({ message }), { run: 'message' });
    return html`
      <details>
        <summary>${strings.look}</summary>
        <div class="stack">
          <look-preview
            role="img"
            aria-label=${strings.lookPreview}
            .theme=${{ ...theme, logo: this.#drawable(theme?.logo) }}
            .back=${this.#drawable(back)}
            .action=${strings.lookAction}
          ></look-preview>
          ${this.#colours(theme?.accent?.toLowerCase() ?? USUAL)}
          ${this.#picture(strings.cardBack, strings.removeBack, back, (back) => setDeck({ back }))}
          ${this.#picture(strings.logo, strings.removeLogo, theme?.logo, (logo) => setTheme({ logo }))}
          ${mediaOf({ back, theme, cards: [] }).length ? html`<small>${strings.lookWithoutLink}</small>` : nothing}
          ${this.#task.render(this.app.strings)}
          ${textField(strings.winMessage, theme?.message, strings, setMessage)}
        </div>
      </details>
    `;
  }

  #drawable(image?: string) {
    return this.edited.drawable({ image }).image;
  }

  #colours(chosen: string) {
    const { strings } = this;
    const choose = (colour: string) =>
      this.edit(setTheme({ accent: colour === USUAL ? undefined : colour }), { run: 'accent' });
    const swatch = ([key, colour]: [string, string]) => {
      const name = strings.colours[key as keyof typeof SWATCHES];
      return html`
        <label title=${name} .style=${cssText(`--_swatch:${colour}`)}>
          ${colour === chosen ? icon(TICK) : nothing}
          <input
            type="radio"
            name="accent"
            aria-label=${name}
            .checked=${live(colour === chosen)}
            @change=${() => choose(colour)}
          />
        </label>
      `;
    };
    return html`
      <fieldset>
        <legend>${strings.colour}</legend>
        <div class="swatches">
          ${Object.entries(SWATCHES).map(swatch)}
          <label class="any" title=${strings.anyColour}>
            ${icon(Object.values(SWATCHES).includes(chosen) ? PLUS : TICK)}
            <input
              type="color"
              aria-label=${strings.anyColour}
              .value=${live(chosen)}
              @input=${(event: Event) => choose(valueOf(event))}
            />
          </label>
        </div>
      </fieldset>
    `;
  }

  #picture(name: string, remove: string, image: string | undefined, set: (to?: string) => Edit) {
    const take = (file: File) =>
      this.#task.run(async () => {
        const { address, blob } = await preparePicture(file, file.name);
        this.edit(set(address), { media: new Map([[address, blob]]) });
      });
    const drawn = this.#drawable(image);
    return html`
      <div class="picture">
        ${fileButton([icon(PICTURE), name], { accept: 'image/*' }, ([file]) => take(file))}
        ${drawn && html`<img ${picture(drawn)} alt="" />`}
        ${image && iconButton(remove, BIN, () => this.edit(set()))}
      </div>
    `;
  }
}
