import { css, html } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { icon } from '../../../components/common/icons.js';
import { Problem } from '../../deck/problem.js';
import { openFiles } from '../../import/open.js';
import type { Bundle } from '../../media/bundle.js';
import { sizeOf } from '../../rules/table/setup.js';
import { readLatest } from '../decks/unsaved.js';
import { STANDARD } from '../games/table.js';
import { addDeck } from '../decks/library.js';
import { inputsOf } from '../import/paste-and-drop.js';
import { choice } from '../parts/settings.js';
import { prefer, preference } from '../preferences.js';
import { Task } from '../forms/task.js';
import { fileButton } from '../forms/controls.js';
import { FOLDER } from '../forms/icons.js';
import { PlayFormPart } from '../forms/play-part.js';
import { formStyles } from '../forms/styles.js';

const MOST_REPORTED = 5;

/**
 * Chooses the deck to bring to a card table: one of the app's, or a folder, which joins the library.
 *
 * @fires stored - A folder was added to the library.
 */
export class DeckPicker extends PlayFormPart {
  static override styles = [
    formStyles,
    css`
      .setting {
        margin-inline: 8px;
      }
      label.button {
        padding-block: 6px;
      }
      select {
        max-width: 70%;
      }
    `,
  ];

  static override properties = { wanted: { attribute: false } };

  /** The id of the deck to offer first. By default, the one that was last chosen. */
  declare wanted?: string;

  readonly #task = new Task(this);
  /** The library takes a moment to list it. */
  #added?: string;
  #importing?: Promise<void>;

  get #decks() {
    const { builtIn, library = [] } = this.app;
    const [standard, others] = [
      builtIn.filter(({ id }) => id === STANDARD),
      builtIn.filter(({ pairs }) => pairs),
    ];
    return [...standard, ...library.filter(({ pairs }) => pairs), ...others];
  }

  /** The id of the chosen deck, once any folder is read. Nothing, if that fails. */
  async chosen(): Promise<string | undefined> {
    const { wanted } = this;
    if (!this.#task.busy) return this.#listed;
    await this.#importing;
    return this.wanted === wanted ? undefined : this.wanted;
  }

  get #listed() {
    const wanted = this.wanted ?? preference('table');
    const isKnown = wanted === this.#added || this.#decks.some(({ id }) => id === wanted);
    return wanted && isKnown ? wanted : STANDARD;
  }

  #choose(id: string) {
    prefer('table', (this.wanted = id));
  }

  readonly #take = (files: File[]) => {
    if (!this.#task.busy) this.#importing = this.#task.run(() => this.#import(files));
  };

  /** The library's deck from an earlier choice of this folder. A medium's address is its hash. */
  async #copyOf({ deck }: Bundle) {
    for (const { id } of this.app.library?.filter(({ title }) => title === deck.title) ?? []) {
      if (JSON.stringify((await readLatest(id))?.deck) === JSON.stringify(deck)) return id;
    }
    return undefined;
  }

  async #import(files: File[]) {
    const { skipped: remarks, ...bundle } = (await openFiles(inputsOf(files))).read();
    const skipped = remarks.filter(({ cause }) => cause[0] !== 'repeatedMedium');
    this.#choose((this.#added = (await this.#copyOf(bundle)) ?? (await addDeck(bundle))));
    emit(this, 'stored');
    const reasons = skipped
      .slice(0, MOST_REPORTED)
      .map(({ cause }) => this.explain(new Problem(...cause)));
    return [
      this.strings.broughtIn(sizeOf(bundle.deck)),
      ...reasons,
      skipped.length > MOST_REPORTED ? '…' : '',
    ].join(' ');
  }

  protected override render(): unknown {
    const { strings } = this;
    const decks = this.#decks.map(({ id, title }) => [id, title] as const);
    return html`
      <div class="stack">
        ${choice(strings.yourDeck, decks, this.#listed, (id) => this.#choose(id))}
        ${fileButton([icon(FOLDER), strings.pictureFolder], { folder: true }, this.#take)}
        ${this.#task.render(this.app.strings)}
      </div>
    `;
  }
}
