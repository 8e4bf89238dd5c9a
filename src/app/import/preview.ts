import { css, html, nothing, type PropertyValues } from 'lit';
import { emit } from '../../../components/common/emit.js';
import type { Card, Face } from '../../deck/deck.js';
import { pileSizes } from '../../deck/decklist.js';
import { readdressFace, type Readdress } from '../../deck/media.js';
import { describe } from '../../locales/problems.js';
import type { Choices, Reading, Skipped } from '../../import/source.js';
import { loadableAddresses } from '../../media/addresses.js';
import { toggle } from '../parts/settings.js';
import { miniCard } from '../forms/controls.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { labelOf } from './additions.js';
import { encodingRow, listChoices, sheetRow, wayOf } from './choices.js';
import { languageRows } from './languages.js';
import { lossesOf, remarksOf, tallyOf } from './losses.js';
import type { Part } from './part.js';

const FIRST_PAGE = 8;
const PAGE = 100;

const isCounted = ({ copies, pile }: Card) => copies ?? pile;

/**
 * What an import read, what it left out and why, and the choices that change both.
 *
 * @fires choose - `detail` holds the choice that the user made, and the part that it is for.
 */
export class ImportPreview extends FormPart {
  static override properties = { reading: { attribute: false }, parts: { attribute: false } };
  static override styles = [
    formStyles,
    css`
      table {
        width: 100%;
        border-collapse: collapse;
        table-layout: fixed;
      }
      th {
        color: var(--_muted);
        font-size: 0.8125rem;
        font-weight: 400;
        text-align: start;
      }
      td {
        border-top: 1px solid var(--_line);
        overflow-wrap: anywhere;
        white-space: pre-line;
      }
      th,
      td {
        padding-block: 6px;
        padding-inline: 0 8px;
      }
      table:dir(rtl) td {
        text-align: right;
      }
      td:nth-child(3),
      .twin {
        color: var(--_muted);
      }
      li {
        padding-top: 8px;
        font-size: 0.875rem;
        overflow-wrap: anywhere;
      }
      .setting ~ small {
        margin: -4px 16px 12px;
      }
      .way {
        display: grid;
        justify-items: start;
        gap: 8px;
        font-size: 0.875rem;

        .button {
          padding-block: 8px;
          font-size: inherit;
          text-align: start;
        }
      }
      .panel > small:first-child {
        padding: 12px 16px 0;
      }
      .short {
        width: 96px;
        margin-block: 4px;
      }
    `,
  ];

  declare reading: Reading;
  /** What the reading is made of. Each has choices of its own. */
  declare parts: readonly Part[];

  #addressOf: Readdress = () => undefined;
  readonly #shown = { cards: FIRST_PAGE, skipped: FIRST_PAGE, remarks: FIRST_PAGE };

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('reading'))
      this.#addressOf = loadableAddresses(this.reading.media, this.reading);
  }

  protected override render(): unknown {
    const { strings, reading } = this;
    const { cards } = reading.deck;
    const losses = lossesOf(reading);
    return html`
      <div class="stack">
        <section class="stack panel">
          <h2 aria-live="polite">${tallyOf(reading, strings)}</h2>
          ${this.parts.map((part) => this.#way(part))}
          ${cards.some(isCounted) ? html`<p class="way">${strings.piles(...pileSizes(reading.deck))}</p>` : nothing}
          ${cards.length ? this.#table(cards) : nothing} ${this.#more('cards', cards.length)}
        </section>
        ${this.parts.map((part) => this.#guesses(part))} ${this.#list('skipped', losses)}
        ${this.parts.map((part) => this.#adjustments(part))}
        ${this.#list('remarks', remarksOf(reading))}
      </div>
    `;
  }

  #list(list: 'skipped' | 'remarks', items: readonly Skipped[]) {
    return html`
      <section class="stack panel" ?hidden=${!items.length}>
        <h2>${this.strings[list]}</h2>
        <ul>
          ${items.slice(0, this.#shown[list]).map((one) => this.#skip(one))}
        </ul>
        ${this.#more(list, items.length)}
      </section>
    `;
  }

  #chooser(part: Part) {
    return (change: Choices) => emit(this, 'choose', { part, change });
  }

  /** Tells one list's choices from another's. The typed list goes without a name. */
  #nameOf({ origin }: Part) {
    const lists = this.parts.filter(({ reading }) => reading?.columnNames);
    return origin && lists.length > 1 ? labelOf(origin, this.strings) : undefined;
  }

  /** How typed text was read, with the next best way as a button. */
  #way(part: Part) {
    const { strings } = this;
    const { choices, alternative } = part.reading ?? {};
    if (!choices?.layout) return nothing;
    const name = this.#nameOf(part);
    return html`
      <div class="way">
        <p>${name && html`<small>${name}</small>`}${strings.readAs(wayOf(choices, strings))}</p>
        ${alternative && html`<button class="button" @click=${() => this.#chooser(part)(alternative)}>${strings.readInstead(wayOf(alternative, strings))}</button>`}
      </div>
    `;
  }

  /** The choices that are always in sight. */
  #guesses(part: Part) {
    const { strings } = this;
    const { reading } = part;
    if (!reading) return nothing;
    const { captions, encoding, unnumbered } = reading.choices;
    const choose = this.#chooser(part);
    const name = this.#nameOf(part);
    const rows = [
      sheetRow(reading, strings, choose),
      unnumbered !== undefined &&
        toggle(strings.unnumbered, unnumbered, (isOn) => choose({ unnumbered: isOn })),
      captions !== undefined &&
        toggle(strings.captions, captions, (isOn) => choose({ captions: isOn })),
      ...languageRows(reading, strings, choose),
      encoding && encodingRow(encoding, strings, choose),
      encoding?.startsWith('utf') === false && html`<small>${strings.encodingGuessed}</small>`,
    ].filter(Boolean);
    return rows.length
      ? html`<div class="panel">${name && html`<small>${name}</small>`}${rows}</div>`
      : nothing;
  }

  #adjustments(part: Part) {
    const { strings } = this;
    const { reading } = part;
    const rows = reading ? listChoices(reading, strings, this.#chooser(part)) : [];
    if (!rows.length) return nothing;
    const name = this.#nameOf(part);
    const summary = reading?.tableKind === 'deck' ? strings.fields : strings.adjust;
    return html`
      <details class="panel">
        <summary><span>${summary}${name && html`<small>${name}</small>`}</span></summary>
        ${rows}
      </details>
    `;
  }

  #table(cards: readonly Card[]) {
    const { strings } = this;
    const twin = html`<span class="twin">${strings.twin}</span>`;
    const columns = new Map<string, (card: Card) => unknown>();
    const hasCounts = cards.some(isCounted);
    columns.set(strings.sides.face, ({ face }) => this.#face(face));
    if (!hasCounts || cards.some(({ match }) => match))
      columns.set(strings.sides.match, ({ match }) => (match ? this.#face(match) : twin));
    if (hasCounts)
      columns.set(
        strings.copies,
        ({ copies = 1, pile }) =>
          html`${copies}${pile && html`<small>${strings.pileNames[pile]}</small>`}`,
      );
    if (cards.some(({ note }) => note)) columns.set(strings.note, ({ note }) => note);

    const row = (card: Card) => html`
      <tr>
        ${[...columns.values()].map((show) => html`<td dir="auto">${show(card)}</td>`)}
      </tr>
    `;
    return html`
      <table>
        <tr>
          ${[...columns.keys()].map((head) => html`<th scope="col">${head}</th>`)}
        </tr>
        ${cards.slice(0, this.#shown.cards).map(row)}
      </table>
    `;
  }

  #face(face: Face) {
    if (!face.image && !face.audio) return face.text;
    return [miniCard(readdressFace(face, this.#addressOf)), html`<small>${face.alt}</small>`];
  }

  #skip({ place, text, cause }: Skipped) {
    // The sentence names the row or file.
    const what = typeof place === 'number' ? text : [place, text].filter(Boolean).join(': ');
    return html`
      <li>
        <b dir="auto">${what?.slice(0, 120)}</b>
        <small>${describe({ cause }, this.app.strings.problems)}</small>
      </li>
    `;
  }

  #more(list: 'cards' | 'skipped' | 'remarks', length: number) {
    if (length <= this.#shown[list]) return nothing;
    const showMore = () => {
      this.#shown[list] += PAGE;
      this.requestUpdate();
    };
    return html`<button class="button" @click=${showMore}>${this.app.strings.more}</button>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    choose: CustomEvent<{ readonly part: Part; readonly change: Choices }>;
  }
}
