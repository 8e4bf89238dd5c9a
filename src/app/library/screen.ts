import { html, nothing, type PropertyValues } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { emit } from '../../../components/common/emit.js';
import { icon } from '../../../components/common/icons.js';
import { MAX_CHARACTERS } from '../../deck/deck.js';
import { readDraft } from '../../store/decks.js';
import type { Entry } from '../decks/entry.js';
import { isDiskFull } from '../fault.js';
import { PEN, PLUS, SHARE } from '../parts/icons.js';
import { notice } from '../parts/notices.js';
import { Pages } from '../parts/pages.js';
import { sheet } from '../parts/sheet.js';
import { titleBar } from '../parts/title-bar.js';
import { describeDeck } from '../results/records.js';
import { deckLink, editLink, NEW_DECK, shareLink } from '../links.js';
import { Task } from '../forms/task.js';
import { iconButton, valueOf } from '../forms/controls.js';
import { BIN, COPY, DOTS } from '../forms/icons.js';
import { FormPart } from '../forms/part.js';
import { matcher, searchable, textsOf } from '../forms/search.js';
import { formStyles } from '../forms/styles.js';
import { wayStyles } from '../share/way.js';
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

/**
 * The user's decks. What is done to them here can be undone until the screen is left, and a
 * deleted deck waits in the bin after that.
 *
 * @fires stored
 */
export class LibraryScreen extends FormPart {
  static override styles = [formStyles, wayStyles, styles];
  static override properties = {
    query: { state: true },
    chosen: { state: true },
    erasing: { state: true },
  };

  declare private query?: string;
  /** The deck whose actions are showing. */
  declare private chosen?: Entry;
  declare private erasing?: Erasing;

  readonly #pages = new Pages(this);
  readonly #task = new Task(this);
  #changes: (Change & { readonly report: string })[] = [];
  /** The text of each deck's cards, read once a search needs it. */
  readonly #contents = new Map<string, string>();

  protected override render(): unknown {
    const { strings, query = '' } = this;
    const { library = [] } = this.app;
    const matches = matcher(query);
    const found = library.filter(
      ({ id, title }) =>
        !query || matches(searchable([title])) || matches(this.#contents.get(id) ?? ''),
    );
    const add = html`<a
      class="button round"
      href=${NEW_DECK}
      aria-label=${strings.screens.new}
      title=${strings.screens.new}
      >${icon(PLUS)}</a
    >`;
    return html`
      <div class="page">
        ${titleBar(strings.screens.library, strings, nothing, add)}
        <input
          type="search"
          aria-label=${strings.search}
          placeholder=${strings.search}
          ?hidden=${!library.length}
          @input=${this.#search}
        />
        ${this.app.library && !found.length ? this.#nothingFound() : nothing}
        <ul class="stack" ?hidden=${!found.length}>
          ${repeat(
            this.#pages.of(found),
            ({ id }) => id,
            (entry) => this.#row(entry),
          )}
        </ul>
        ${this.#pages.button(found, strings)} ${reportsSection(this.app, strings)}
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

  /** Even the bin takes a write, and a full disk must not keep the user from making room. */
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
    const onRename = (event: SubmitEvent) => {
      event.preventDefault();
      const typed = (new FormData(event.target as HTMLFormElement).get('title') as string).trim();
      this.#change(strings.renamed(typed || strings.untitled), () =>
        rename(id, typed || undefined),
      );
    };
    const content = html`
      <div class="actions">
        <a class="button" href=${editLink(id)}>${icon(PEN)}${strings.screens.edit}</a>
        <a class="button" href=${shareLink(id)}>${icon(SHARE)}${strings.screens.share}</a>
      </div>
      <form class="panel" @submit=${onRename}>
        <input
          name="title"
          dir="auto"
          autocomplete="off"
          aria-label=${strings.title}
          maxlength=${MAX_CHARACTERS}
          .defaultValue=${title}
        />
        <button class="button">${strings.rename}</button>
      </form>
      <div class="actions">
        <button
          class="button"
          @click=${() => this.#change(strings.duplicated(title), () => duplicate(id, titleOfCopy(strings, title)))}
        >
          ${icon(COPY)}${strings.duplicate}
        </button>
        <button
          class="button danger"
          data-once
          @click=${() => this.#change(strings.deleted(title), () => this.#remove(entry))}
        >
          ${icon(BIN)}${strings.delete}
        </button>
      </div>
    `;
    return sheet(title, strings, content, () => (this.chosen = undefined));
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

  async #search(event: Event) {
    this.query = valueOf(event);
    const unread = this.app.library?.filter(({ id }) => !this.#contents.has(id)) ?? [];
    for (const { id } of unread) this.#contents.set(id, '');
    await Promise.all(
      unread.map(async ({ id }) => {
        const draft = await readDraft(id).catch(() => undefined);
        this.#contents.set(id, searchable(draft?.cards.flatMap(textsOf) ?? []));
      }),
    );
    this.requestUpdate();
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('chosen') || changed.has('erasing'))
      for (const dialog of this.renderRoot.querySelectorAll('dialog')) dialog.showModal();
  }
}
