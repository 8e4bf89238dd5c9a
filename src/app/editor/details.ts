import { css, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icon, PICTURE } from '../../../components/common/icons.js';
import { picture } from '../../../components/common/picture.js';
import { preparePicture } from '../../media/picture.js';
import { choice } from '../parts/settings.js';
import { Task } from '../forms/task.js';
import { fileButton, iconButton, textField } from '../forms/controls.js';
import { BIN, SWAP } from '../forms/icons.js';
import { formStyles } from '../forms/styles.js';
import { EditorPart } from './context.js';
import { languageOf, setDeck, setLanguage, SIDES, swapAllSides } from './edits.js';
import { languageOptions } from './languages.js';

/** What belongs to the whole deck: its title, its back and each side's language. */
export class DeckDetails extends EditorPart {
  static override styles = [
    formStyles,
    css`
      .field {
        display: block;
        padding: 12px 16px 0;
      }
      .actions {
        align-items: center;
        padding: 8px 16px 16px;
      }
      .actions > :is(img, .round) {
        flex: none;
      }
      img {
        width: 44px;
        height: 44px;
        border-radius: 18%;
        object-fit: cover;
      }
    `,
  ];

  readonly #task = new Task(this);

  protected override render(): unknown {
    const { strings } = this;
    const { title, back } = this.edited.draft;
    const languages = SIDES.map((side) => languageOf(this.edited.draft, side));
    const retitle = (text: string) => this.edit(setDeck({ title: text }), { run: 'title' });
    return html`
      <div class="stack">
        <div class="panel">
          ${textField(strings.title, title, strings, retitle)}
          <details>
            <summary>${strings.deckDetails}</summary>
            ${guard([strings, ...languages], () => this.#languages(languages))}
            <div class="actions">
              <button class="button" @click=${() => this.edit(swapAllSides)}>
                ${icon(SWAP)}${strings.swapAll}
              </button>
              ${fileButton([icon(PICTURE), strings.cardBack], { accept: 'image/*' }, ([file]) => this.#setBack(file))}
              ${back && this.#back(back)}
            </div>
          </details>
        </div>
        ${this.#task.render(this.app.strings)}
      </div>
    `;
  }

  #languages(languages: readonly (string | undefined)[]) {
    const { strings } = this;
    const options = [
      [undefined, strings.noLanguage] as const,
      ...languageOptions(this.app.strings.lang, languages),
    ];
    return SIDES.map((side, index) =>
      choice<string | undefined>(strings.languageOf[side], options, languages[index], (lang) =>
        this.edit(setLanguage(side, lang)),
      ),
    );
  }

  #back(image: string) {
    const { strings } = this;
    return html`
      <img ${picture(this.edited.drawable({ image }).image ?? '')} alt=${strings.cardBack} />
      ${iconButton(strings.removeBack, BIN, () => this.edit(setDeck({ back: undefined })))}
    `;
  }

  #setBack(file: File) {
    return this.#task.run(async () => {
      const { address, blob } = await preparePicture(file, file.name);
      this.edit(setDeck({ back: address }), { media: new Map([[address, blob]]) });
    });
  }
}
