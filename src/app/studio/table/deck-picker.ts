import { css, html } from 'lit';
import { emit } from '../../../../components/common/emit.js';
import { icon } from '../../../../components/common/icons.js';
import { Problem } from '../../../deck/problem.js';
import { openFiles } from '../../../import/open.js';
import { sizeOf } from '../../../rules/table/setup.js';
import { STANDARD } from '../../decks/catalog.js';
import { addDeck } from '../../decks/library.js';
import { inputsOf } from '../../offers.js';
import { choice } from '../../parts/settings.js';
import { prefer, preference } from '../../preferences.js';
import { Chore } from '../chore.js';
import { fileButton } from '../controls.js';
import { FOLDER } from '../icons.js';
import { StudioPart } from '../part.js';
import { studio } from '../styles.js';

const MOST_REPORTED = 5;

/**
 * Chooses the deck to bring to a card table: one of the app's, or a folder, which joins the library.
 *
 * @fires stored - A folder was added to the library.
 */
export class DeckPicker extends StudioPart {
  static override styles = [
    studio,
    css`
      .setting {
        margin-inline: 8px;
      }
      select {
        max-width: 70%;
      }
    `,
  ];

  static override properties = { wanted: { attribute: false } };

  /** The id of the deck to offer first. By default, the one that was last chosen. */
  declare wanted?: string;

  readonly #chore = new Chore(this);

  get #decks() {
    const { builtIn, library = [] } = this.app;
    const [standard, others] = [
      builtIn.filter(({ id }) => id === STANDARD),
      builtIn.filter(({ pairs }) => pairs),
    ];
    return [...standard, ...library.filter(({ pairs }) => pairs), ...others];
  }

  /** The id of the chosen deck. */
  get value(): string {
    const wanted = this.wanted ?? preference('table');
    return this.#decks.find(({ id }) => id === wanted)?.id ?? STANDARD;
  }

  #choose(id: string) {
    prefer('table', (this.wanted = id));
  }

  async #import(files: File[]) {
    const { skipped, ...bundle } = (await openFiles(inputsOf(files))).read();
    this.#choose(await addDeck(bundle));
    emit(this, 'stored');
    const reasons = skipped
      .slice(0, MOST_REPORTED)
      .map(({ cause }) => this.explain(new Problem(...cause)));
    return [
      this.words.broughtIn(sizeOf(bundle.deck)),
      ...reasons,
      skipped.length > MOST_REPORTED ? '…' : '',
    ].join(' ');
  }

  protected override render(): unknown {
    const { words } = this;
    const decks = this.#decks.map(({ id, title }) => [id, title] as const);
    return html`
      <div class="stack">
        ${choice(words.yourDeck, decks, this.value, (id) => this.#choose(id))}
        ${fileButton([icon(FOLDER), words.pictureFolder], { folder: true }, (files) => this.#chore.run(() => this.#import(files)))}
        ${this.#chore.render(this.app.strings)}
      </div>
    `;
  }
}
