import { html, nothing } from 'lit';
import { icon } from '../../../components/common/icons.js';
import type { Reading } from '../../import/source.js';
import { listingOf } from '../../store/decks.js';
import { addDeck } from '../decks/library.js';
import type { InstallState } from '../offline/installation.js';
import { firstGameOf, SETUP_GAMES } from '../games/index.js';
import type { ImportInput } from './paste-and-drop.js';
import { PEN } from '../parts/icons.js';
import { titleBar } from '../parts/title-bar.js';
import { editLink, gameLink, setupLink } from '../links.js';
import { navigate } from '../navigation.js';
import { Task } from '../forms/task.js';
import { textField } from '../forms/controls.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { tallyOf } from './losses.js';
import { clearPendingList, readPendingTitle, savePendingTitle } from './pending-list.js';

/** Makes a new deck from a list or from files. */
export class ImportScreen extends FormPart {
  static override styles = formStyles;
  static override properties = {
    input: { attribute: false },
    installation: { attribute: false },
    reading: { state: true },
    typedTitle: { state: true },
  };

  declare input?: ImportInput;
  declare installation?: InstallState;
  declare private reading?: Reading | null;
  declare private typedTitle?: string;

  readonly #saving = new Task(this);

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.typedTitle = readPendingTitle();
  }

  protected override render(): unknown {
    const { strings, reading } = this;
    const { library } = this.app;
    const shouldInstall = this.installation === 'ios' && library?.length === 0;
    return html`
      <div class="page">
        ${titleBar(strings.screens.new, strings)}
        ${shouldInstall ? html`<p class="caution">${strings.installFirst} ${strings.installIos}</p>` : nothing}
        <import-form
          .input=${this.input}
          @reading=${({ detail }: HTMLElementEventMap['reading']) => (this.reading = detail)}
        >
          <a class="button wide" href=${editLink()} data-replace
            >${icon(PEN)}${strings.startEmpty}</a
          >
          ${reading?.deck.cards.length ? this.#titleField(reading) : nothing}
        </import-form>
        ${reading?.deck.cards.length ? this.#finish(reading) : nothing}
      </div>
    `;
  }

  #titleField({ deck }: Reading) {
    const { strings, typedTitle = deck.title } = this;
    return html`
      <div class="stack panel" slot="details">
        ${textField(strings.title, typedTitle, strings, (text) => savePendingTitle((this.typedTitle = text)))}
      </div>
    `;
  }

  #finish(reading: Reading) {
    const { strings } = this;
    const { deck, media } = reading;
    const title = this.typedTitle ?? deck.title;
    const ownGame = SETUP_GAMES.find((game) => game.isOwnDeck(deck));
    const playLink = ownGame ? (id: string) => setupLink(ownGame, id) : gameLink;
    const saveAndGo = (link: (id: string) => string) => () =>
      this.#saving.run(async () => {
        const id = await addDeck({ deck: { ...deck, title }, media });
        clearPendingList();
        if (this.isConnected) navigate(link(id), 'replace');
      });
    return html`
      <div class="dock stack">
        ${this.#saving.render(this.app.strings)}
        <small class="tally" aria-hidden="true">${tallyOf(reading, strings)}</small>
        <div class="actions">
          <button class="button" @click=${saveAndGo(editLink)}>${strings.saveAndEdit}</button>
          <button
            class="button main"
            ?disabled=${!ownGame && !firstGameOf(listingOf('', deck, 0))}
            @click=${saveAndGo(playLink)}
          >
            ${strings.saveAndPlay}
          </button>
        </div>
      </div>
    `;
  }
}
