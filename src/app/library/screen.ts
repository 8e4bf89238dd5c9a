import { html, nothing, type PropertyValues } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { emit } from '../../../components/common/emit.js';
import type { Entry } from '../decks/entry.js';
import { isDiskFull } from '../fault.js';
import { PLUS } from '../parts/icons.js';
import { notice } from '../parts/notices.js';
import { Paging } from '../parts/paging.js';
import { titleBar } from '../parts/title-bar.js';
import { describeDeck } from '../results/records.js';
import { deckLink, NEW_DECK } from '../links.js';
import { Task } from '../forms/task.js';
import { valueOf } from '../forms/controls.js';
import { DOTS } from '../forms/icons.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { iconButton, iconLink } from '../parts/buttons.js';
import { wayStyles } from '../share/way.js';
import { actionsSheet } from './actions.js';
import { binSection, eraseSheet, type Erasing } from './bin.js';
import {
  duplicate,
  remove,
  removeForGood,
  rename,
  restore,
  titleOfCopy,
  type Change,
} from './changes.js';
import { reportsSection } from './homework.js';
import { styles } from './screen.styles.js';
import { LibrarySearch } from './search.js';

/**
 * The user's decks. What is done to them here can be undone until the screen is left, and a
 * deleted deck waits in the bin after that.
 *
 * @fires stored
 */
export class LibraryScreen extends FormPart {
  static override styles = [formStyles, wayStyles, styles];
  static override properties = {
    chosen: { state: true },
    erasing: { state: true },
  };

  /** The deck whose actions are showing. */
  declare private chosen?: Entry;
  declare private erasing?: Erasing;

  readonly #paging = new Paging(this);
  readonly #search = new LibrarySearch(this);
  readonly #task = new Task(this);
  #changes: (Change & { readonly report: string })[] = [];

  protected override render(): unknown {
    const { strings } = this;
    const { library = [] } = this.app;
    const found = this.#search.filter(library);
    const add = iconLink(strings.screens.new, PLUS, NEW_DECK);
    return html`
      <div class="page">
        ${titleBar(strings.screens.library, strings, nothing, add)}
        <input
          type="search"
          aria-label=${strings.search}
          placeholder=${strings.search}
          ?hidden=${!library.length}
          @input=${(event: Event) => this.#search.find(valueOf(event), library)}
        />
        ${this.app.library && !found.length ? this.#nothingFound() : nothing}
        <ul class="stack" ?hidden=${!found.length}>
          ${repeat(
            this.#paging.of(found),
            ({ id }) => id,
            (entry) => this.#row(entry),
          )}
        </ul>
        ${this.#paging.button(found, strings)} ${reportsSection(this.app, strings)}
        <backup-panel></backup-panel>
        ${this.#bin()}
        <div class="foot stack">
          ${this.#task.render(strings)}
          <div role="status">${this.#undoBar()}</div>
        </div>
      </div>
      ${this.chosen && keyed(this.chosen, this.#actions(this.chosen))}
      ${this.erasing && keyed(this.erasing, this.#question(this.erasing))}
    `;
  }

  #nothingFound() {
    if (this.app.library?.length) return notice(this.strings.noMatch);
    return html`
      <div class="notice panel">
        <p>${this.strings.emptyLibrary}</p>
        <a class="button main" href=${NEW_DECK}>${this.strings.makeOne}</a>
      </div>
    `;
  }

  #row(entry: Entry) {
    return html`
      <li class="panel">
        <a href=${deckLink(entry.id)}>
          <deck-cover .entry=${entry}></deck-cover>
          <div>
            <b dir="auto">${entry.title}</b>
            <small>${describeDeck(entry, this.app.records, this.app.strings)}</small>
          </div>
        </a>
        ${iconButton(this.strings.actionsFor(entry.title), DOTS, () => (this.chosen = entry))}
      </li>
    `;
  }

  #bin() {
    const { strings } = this;
    return binSection(this.app, strings, {
      restore: ({ id, title }) => this.#change(strings.broughtBack(title), () => restore(id)),
      erase: (entry) => (this.erasing = { entry }),
    });
  }

  #question(erasing: Erasing) {
    const { id } = erasing.entry;
    const erase = () =>
      this.#task.run(async () => {
        await removeForGood(id);
        this.#changes = this.#changes.filter((change) => change.id !== id);
        emit(this, 'stored');
      });
    return eraseSheet(erasing, this.strings, (isSure) => {
      this.erasing = undefined;
      if (isSure) void erase();
    });
  }

  /** Moving a deck to the bin is a write. On a full disk, this offers to delete it for good instead. */
  #remove(entry: Entry) {
    return remove(entry.id).catch((error: unknown) => {
      if (!isDiskFull(error)) throw error;
      this.erasing = { entry, hasNoRoom: true };
      return undefined;
    });
  }

  #actions(entry: Entry) {
    const { id, title } = entry;
    const { strings } = this;
    return actionsSheet(entry, strings, {
      rename: (typed) =>
        this.#change(strings.renamed(typed || strings.untitled), () =>
          rename(id, typed || undefined),
        ),
      duplicate: () =>
        this.#change(strings.duplicated(title), () => duplicate(id, titleOfCopy(strings, title))),
      remove: () => this.#change(strings.deleted(title), () => this.#remove(entry)),
      close: () => (this.chosen = undefined),
    });
  }

  #undoBar() {
    const last = this.#changes.at(-1);
    if (!last) return nothing;
    const undo = () =>
      this.#task.run(async () => {
        await last.undo();
        this.#changes.pop();
        emit(this, 'stored');
      });
    return html`
      <div class="dock notice">
        <p>${last.report}</p>
        <button id="undo" class="button" @click=${undo}>${this.strings.undo}</button>
      </div>
    `;
  }

  #change(report: string, make: () => Promise<Change | undefined>) {
    this.renderRoot.querySelector('dialog')?.close();
    void this.#task
      .run(async () => {
        const change = await make();
        if (change) this.#changes.push({ ...change, report });
        emit(this, 'stored');
      })
      .then(() => this.updateComplete)
      .then(() => this.renderRoot.querySelector<HTMLElement>('#undo')?.focus());
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('chosen') || changed.has('erasing'))
      for (const dialog of this.renderRoot.querySelectorAll('dialog')) dialog.showModal();
  }
}
