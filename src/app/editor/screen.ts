import { ContextProvider } from '@lit/context';
import { html, nothing, type PropertyValues } from 'lit';
import { icon, PLAY, UNDO } from '../../../components/common/icons.js';
import { finish } from '../../deck/draft.js';
import { toDeckFile } from '../../export/deck-file.js';
import { fileName } from '../../export/file-name.js';
import type { Reading } from '../../import/source.js';
import { listingOf, type StoredDeck } from '../../store/decks.js';
import { firstGameOf } from '../games/index.js';
import type { ImportInput } from '../import/paste-and-drop.js';
import { PLUS, SHARE } from '../parts/icons.js';
import { sheet } from '../parts/sheet.js';
import { titleBar } from '../parts/title-bar.js';
import { editLink, gameLink, shareLink } from '../links.js';
import { navigate } from '../navigation.js';
import { alert, Task } from '../forms/task.js';
import { deliver } from '../forms/deliver.js';
import { FILE, REDO } from '../forms/icons.js';
import { placePictures } from '../pictures/placing.js';
import { clearPendingList } from '../import/pending-list.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { editedContext, type EditRequest } from './context.js';
import { titleOfCopy } from '../library/changes.js';
import { iconButton } from '../parts/buttons.js';
import { Editing } from './editing.js';
import { append } from './edits.js';
import { styles } from './screen.styles.js';

/** Edits one deck, and saves it at every change. Without `stored`, it begins an empty one. */
export class EditorScreen extends FormPart {
  static override styles = [formStyles, styles];
  static override properties = {
    stored: { attribute: false },
    input: { attribute: false },
    adding: { state: true },
    refusal: { state: true },
  };

  declare stored?: StoredDeck;
  declare input?: ImportInput;
  /** Set while the sheet for adding a list or files is open. */
  declare private adding?: { readonly input?: ImportInput };
  /** Why the last edit was not made. */
  declare private refusal?: unknown;

  readonly #edited = new ContextProvider(this, { context: editedContext });
  readonly #rescue = new Task(this);
  #editing!: Editing;
  #reading?: Reading | null;
  #addressed?: string;

  override connectedCallback(): void {
    if (!this.hasUpdated) {
      this.#editing = new Editing(this, (title) => titleOfCopy(this.strings, title), this.stored);
    }
    super.connectedCallback();
    addEventListener('keydown', this.#onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.#onKey);
  }

  /** A field's own undo knows nothing of the other fields, so the editor's takes its place. */
  readonly #onKey = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || this.adding) return;
    const isSearch = (event.composedPath()[0] as HTMLInputElement).type === 'search';
    if ((key !== 'z' && key !== 'y') || isSearch) return;
    event.preventDefault();
    this.#step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  };

  /** Shows the row that a step changes, and hands it the focus if the focused row goes away. */
  #step(direction: 'undo' | 'redo') {
    const before = this.#editing.edited.draft.cards;
    this.#editing.step(direction);
    const { cards } = this.#editing.edited.draft;
    const longer = cards.length > before.length ? cards : before;
    const changed = longer.findIndex((_, index) => cards[index] !== before[index]);
    this.#edited.setValue(this.#editing.edited);
    if (changed >= 0) void this.renderRoot.querySelector('pair-list')?.follow(changed);
  }

  #apply(request: EditRequest) {
    try {
      this.#editing.apply(request);
      this.refusal = undefined;
    } catch (error) {
      this.refusal = error;
    }
    // The part that asked can then move the focus before the next key arrives.
    this.#edited.setValue(this.#editing.edited);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#edited.setValue(this.#editing.edited);
    if (changed.has('input') && this.input) this.adding = { input: this.input };
  }

  protected override render(): unknown {
    const { strings } = this;
    const { history, autosave, edited } = this.#editing;
    const listing = listingOf(autosave.id, edited.draft, 0);
    const { title, pairs } = listing;
    const isTooSmall = !firstGameOf(listing);
    const state = autosave.failure ? strings.notSaved : autosave.base ? strings.saved : undefined;
    const detail = html`<small
      >${[strings.pairs(pairs), state].filter(Boolean).join(' · ')}</small
    >`;
    const steps = [
      iconButton(strings.undo, UNDO, () => this.#step('undo'), { disabled: !history.canUndo }),
      iconButton(strings.redo, REDO, () => this.#step('redo'), { disabled: !history.canRedo }),
    ];
    const goTo = (link: (id: string) => string) => async () => {
      await autosave.flush();
      navigate(link(autosave.id));
    };
    return html`
      <div class="page" @edit=${({ detail }: HTMLElementEventMap['edit']) => this.#apply(detail)}>
        <div class="top stack">
          ${titleBar(title || strings.untitled, strings, detail, html`<span class="arrow">${steps}</span>`)}
          ${this.#troubles()}
        </div>
        <deck-details></deck-details>
        <add-pictures
          .deck=${edited.draft}
          @pictures=${({ detail }: HTMLElementEventMap['pictures']) => this.#apply({ edit: (deck) => placePictures(deck, detail) })}
        ></add-pictures>
        <pair-list></pair-list>
        <button class="button" @click=${() => (this.adding = {})}>
          ${icon(FILE)}${strings.addMany}
        </button>
        <small class="keys">${strings.keys}</small>
        <div class="dock actions">
          <button class="button" @click=${() => this.renderRoot.querySelector('pair-list')?.add()}>
            ${icon(PLUS)}${strings.addPair}
          </button>
          ${iconButton(strings.screens.share, SHARE, goTo(shareLink), { disabled: isTooSmall })}
          <button class="button main" ?disabled=${isTooSmall} @click=${goTo(gameLink)}>
            ${icon(PLAY)}${strings.play}
          </button>
        </div>
        ${isTooSmall ? html`<small>${strings.needsTwo}</small>` : nothing}
      </div>
      ${this.adding && this.#addSheet(this.adding.input)}
    `;
  }

  #troubles() {
    const { strings, refusal } = this;
    const { autosave, edited } = this.#editing;
    const rescue = () =>
      this.#rescue.run(async () => {
        const file = await toDeckFile({ deck: finish(edited.draft), media: edited.media });
        await deliver(file, fileName(edited.draft.title ?? '', 'zip'));
      });
    const unsaved = () => html`
      ${this.explain(autosave.failure)}
      <div class="actions">
        <button class="button" @click=${() => autosave.flush()}>${this.app.strings.retry}</button>
        <button class="button" data-once @click=${rescue}>${strings.saveAsFile}</button>
      </div>
    `;
    return [
      autosave.failure ? [alert(unsaved()), this.#rescue.render(this.app.strings)] : nothing,
      autosave.forked ? html`<p class="caution" role="alert">${strings.forked}</p>` : nothing,
      refusal && !this.adding ? alert(this.explain(refusal)) : nothing,
    ];
  }

  #addSheet(input?: ImportInput) {
    const { strings } = this;
    const { id } = this.#editing.autosave;
    const reading = this.#reading;
    const onReading = ({ detail }: HTMLElementEventMap['reading']) => {
      this.#reading = detail;
      this.refusal = undefined;
      this.requestUpdate();
    };
    const add = ({ deck, media }: Reading) => {
      const first = this.#editing.edited.draft.cards.length - 1;
      this.#apply({ edit: append(deck), media });
      // The sheet stays open with all that it holds, so that some can be taken out.
      if (this.refusal) return;
      clearPendingList(id);
      this.renderRoot.querySelector('dialog')?.close();
      void this.renderRoot.querySelector('pair-list')?.reveal(first);
    };
    const content = html`
      <import-form .deckId=${id} .input=${input} @reading=${onReading}></import-form>
      ${
        reading?.deck.cards.length
          ? html`<div class="dock stack">
              ${this.refusal ? alert(this.explain(this.refusal)) : nothing}
              <button class="button main" @click=${() => add(reading)}>
                ${strings.add(reading.deck.cards.length)}
              </button>
            </div>`
          : nothing
      }
    `;
    return sheet(
      strings.addMany,
      this.app.strings,
      content,
      () => (this.adding = this.#reading = undefined),
    );
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('adding')) this.renderRoot.querySelector('dialog')?.showModal();
    // A deck gets its address with its first save, so that a reload comes back to it.
    const { id, base } = this.#editing.autosave;
    const isHere = this.isConnected && location.hash.startsWith(editLink());
    if (isHere && base && this.#addressed !== id)
      history.replaceState(history.state, '', editLink((this.#addressed = id)));
  }
}
