import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { emit } from '../../../components/common/emit.js';
import { icon } from '../../../components/common/icons.js';
import { pileSizes, withoutPicture } from '../../deck/decklist.js';
import { attempt, Problem } from '../../deck/problem.js';
import { openFiles } from '../../import/open.js';
import type { Input, Reading, Skipped } from '../../import/source.js';
import type { Bundle } from '../../media/bundle.js';
import { sizeOf } from '../../rules/table/setup.js';
import { readLatest } from '../decks/unsaved.js';
import { STANDARD } from '../games/table.js';
import { addDeck } from '../decks/library.js';
import { picturesAmong, readDecklist, type FindPicture } from '../import/decklist.js';
import { lossesOf } from '../import/losses.js';
import { inputIn, inputsOf } from '../import/paste-and-drop.js';
import { choice } from '../parts/settings.js';
import { prefer, preference } from '../preferences.js';
import { alert, Task } from '../forms/task.js';
import { fileButton, valueOf } from '../forms/controls.js';
import { FOLDER } from '../forms/icons.js';
import { PlayFormPart } from '../forms/play-part.js';
import { formStyles } from '../forms/styles.js';

const MOST_REPORTED = 5;
/** Stands in the menu for the pasted list, until that is stored. */
const PASTED = '';

/**
 * Chooses the deck to bring to a card table: one of the app's, a pasted decklist, a folder, or a
 * list with a folder of its pictures. A new one joins the library.
 *
 * @fires stored - A deck was added to the library.
 * @fires pick - Another deck is chosen.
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
  /** Resolves to whether the work in hand went well. */
  #working = Promise.resolve(true);
  #text = '';
  #list?: Reading | Problem;
  #findPicture?: FindPicture;

  override connectedCallback(): void {
    super.connectedCallback();
    // Ahead of the app's own listener, which would take the drop and do nothing with it here.
    addEventListener('drop', this.#onDrop, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('drop', this.#onDrop, true);
  }

  readonly #onDrop = (event: DragEvent) => {
    const input = inputIn(event);
    if ('text' in input) return;
    event.preventDefault();
    this.#work(async () => this.#take(await input.files));
  };

  get #decks() {
    const { builtIn, library = [] } = this.app;
    const [standard, others] = [
      builtIn.filter(({ id }) => id === STANDARD),
      builtIn.filter(({ pairs }) => pairs),
    ];
    return [...standard, ...library.filter(({ pairs }) => pairs), ...others];
  }

  /** The id of the chosen deck, once any folder is read and any list is stored. Nothing, if that fails. */
  async chosen(): Promise<string | undefined> {
    if (this.#task.busy && !(await this.#working)) return undefined;
    const list = this.#list;
    if (list instanceof Problem) return undefined;
    if (!list) return this.#listed;
    this.#work(() => this.#store(list));
    return (await this.#working) ? this.#listed : undefined;
  }

  get #listed() {
    const wanted = this.wanted ?? preference('table');
    const isKnown = wanted === this.#added || this.#decks.some(({ id }) => id === wanted);
    return wanted && isKnown ? wanted : STANDARD;
  }

  #choose(id: string) {
    if (id === PASTED) return;
    this.#type('');
    prefer('table', (this.wanted = id));
  }

  #work(work: () => Promise<unknown>) {
    if (this.#task.busy) return;
    let isDone = false;
    const watched = async () => {
      const report = await work();
      isDone = true;
      return report;
    };
    this.#working = this.#task.run(watched).then(() => isDone);
  }

  #type(text: string) {
    this.#text = text;
    this.#list = text.trim() ? attempt(() => this.#read(text)) : undefined;
    this.requestUpdate();
    emit(this, 'pick');
  }

  #read(text: string): Reading {
    const reading = readDecklist(text, this.#findPicture);
    const {
      title,
      cards: [first],
    } = reading.deck;
    const name = title ?? first?.face.text ?? first?.face.alt;
    return { ...reading, deck: { ...reading.deck, title: name } };
  }

  /** Pictures go to the pasted list, now or later. Without one, the files are a deck of their own. */
  async #take(files: readonly Input[]) {
    const opened = this.#list ? undefined : await openFiles(files);
    const find = await picturesAmong(files);
    this.#findPicture = find ?? this.#findPicture;
    // The list may have been pasted while the files were read.
    if (find && this.#list) {
      this.#type(this.#text);
      return undefined;
    }
    const reading = (opened ?? (await openFiles(files))).read();
    await this.#store(reading);
    const skipped = reading.skipped.filter(({ cause }) => cause[0] !== 'repeatedMedium');
    return `${this.strings.broughtIn(sizeOf(reading.deck))} ${this.#reasons(skipped)}`;
  }

  /** The library's deck from an earlier choice of the same. A medium's address is its hash. */
  async #copyOf({ deck }: Bundle) {
    for (const { id } of this.app.library?.filter(({ title }) => title === deck.title) ?? []) {
      if (JSON.stringify((await readLatest(id))?.deck) === JSON.stringify(deck)) return id;
    }
    return undefined;
  }

  async #store({ deck, media }: Bundle) {
    const bundle = { deck, media };
    this.#choose((this.#added = (await this.#copyOf(bundle)) ?? (await addDeck(bundle))));
    emit(this, 'stored');
  }

  #reasons(skipped: readonly Skipped[]) {
    const reasons = skipped
      .slice(0, MOST_REPORTED)
      .map(({ cause }) => this.explain(new Problem(...cause)));
    return [...reasons, skipped.length > MOST_REPORTED ? '…' : ''].join(' ');
  }

  #summary(list: Reading) {
    const { strings } = this;
    const lacking = this.#findPicture ? withoutPicture(list.deck).length : 0;
    return [
      strings.piles(...pileSizes(list.deck)),
      lacking ? strings.noPicture(lacking) : '',
      this.#reasons(lossesOf(list)),
    ].join(' ');
  }

  protected override render(): unknown {
    const { strings } = this;
    const list = this.#list;
    const reading = list instanceof Problem ? undefined : list;
    const decks = this.#decks.map(({ id, title }) => [id, title] as const);
    if (list) decks.unshift([PASTED, reading?.deck.title ?? strings.untitled]);
    const take = (files: File[]) => this.#work(() => this.#take(inputsOf(files)));
    return html`
      <div class="stack">
        ${choice(strings.yourDeck, decks, list ? PASTED : this.#listed, (id) => this.#choose(id))}
        <label class="field">
          <span>${strings.pasteList}</span>
          <textarea
            dir="auto"
            rows="3"
            autocapitalize="off"
            spellcheck="false"
            placeholder=${strings.listExample}
            .value=${live(this.#text)}
            @input=${(event: Event) => this.#type(valueOf(event))}
          ></textarea>
        </label>
        ${fileButton([icon(FOLDER), strings.pictureFolder], { folder: true }, take)}
        ${list instanceof Problem ? alert(this.explain(list)) : nothing}
        <p class="report" aria-live="polite">${reading && this.#summary(reading)}</p>
        ${this.#task.render(this.app.strings)}
      </div>
    `;
  }
}
