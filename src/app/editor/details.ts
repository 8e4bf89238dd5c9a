import { css, html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icon } from '../../../components/common/icons.js';
import { choice } from '../parts/settings.js';
import { textField } from '../forms/controls.js';
import { SWAP } from '../forms/icons.js';
import { formStyles } from '../forms/styles.js';
import { EditorPart } from './context.js';
import { languageOf, setDeck, setLanguage, SIDES, swapAllSides } from './edits.js';
import { languageOptions } from './languages.js';
import './look.define.js';

/** What belongs to the whole deck: its title, each side's language and its look. */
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
      deck-look {
        border-top: 1px solid var(--_line);
      }
    `,
  ];

  protected override render(): unknown {
    const { strings } = this;
    const { title } = this.edited.draft;
    const languages = SIDES.map((side) => languageOf(this.edited.draft, side));
    const retitle = (text: string) => this.edit(setDeck({ title: text }), { run: 'title' });
    return html`
      <div class="panel">
        ${textField(strings.title, title, strings, retitle)}
        <details>
          <summary>${strings.deckDetails}</summary>
          ${guard([strings, ...languages], () => this.#languages(languages))}
          <div class="actions">
            <button class="button" @click=${() => this.edit(swapAllSides)}>
              ${icon(SWAP)}${strings.swapAll}
            </button>
          </div>
        </details>
        <deck-look></deck-look>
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
}
