import { css, html, nothing, type PropertyValues } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icon } from '../../../components/common/icons.js';
import { measureFaces } from '../../../components/common/measure-faces.js';
import { sidesOf, type Face } from '../../deck/deck.js';
import { gridOn, MARGIN, MARK, PAPERS, toSheets, type Paper } from '../../export/print.js';
import type { OpenEntry } from '../decks/entry.js';
import { choice, toggle } from '../parts/settings.js';
import { titleBar } from '../parts/title-bar.js';
import { PRINTER } from '../forms/icons.js';
import { FormPart } from '../forms/part.js';
import { formStyles } from '../forms/styles.js';
import { prefer, preference } from '../preferences.js';
import { cardStyles, PIXELS_PER_MM, type CardStyle } from './card-style.js';
import { printedSheet, sheetOfCardsStyles } from './sheet.js';

/** Pairs in one print job. It fills whole sheets at every size. */
const BATCH = 120;
/** A longer list of cards that are cut off would bury the Print button. */
const MOST_NAMED = 20;

/** Paper plays no sound. Its description stands in, or else the sign for sound. */
const onPaper = ({ audio, ...face }: Face): Face =>
  face.image
    ? face
    : (face.text ?? face.alt)
      ? { ...face, text: face.text ?? face.alt }
      : { audio };

const startOf = (text: string) => text.replace(/^(.{40}).+/su, '$1…');

const usualPaper = (): Paper =>
  /-(US|CA|MX|CL|CO|PH|VE)$/i.test(navigator.language) ? 'Letter' : 'A4';

/** The choices that a deck was last printed with. */
function rememberedOptions(deckId: string) {
  const stored = new URLSearchParams(preference(`print:${deckId}`));
  const paper = stored.get('paper') ?? '';
  return {
    paper: paper in PAPERS ? (paper as Paper) : usualPaper(),
    size: Number(stored.get('size') ?? 1),
    backs: stored.get('backs') !== 'false',
    first: 0,
  };
}

/** Sheets of cards to print and cut out. */
export class PrintScreen extends FormPart {
  static override properties = { entry: { attribute: false } };
  static override styles = [
    formStyles,
    sheetOfCardsStyles,
    css`
      ol {
        margin-top: 4px;
      }
      @media screen {
        .sheets {
          zoom: var(--_zoom);
          overflow-x: clip;
          padding-top: 16px;
        }
      }
      @media print {
        .page {
          display: none;
        }
      }
    `,
  ];

  declare entry: OpenEntry;

  /** Only the document itself can set the paper. */
  readonly #pageRule = document.createElement('style');
  #options!: ReturnType<typeof rememberedOptions>;
  /** The whole deck's, so that all its batches have the same cards and type. */
  #faces: readonly Face[] = [];
  #styles: readonly CardStyle[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    document.head.append(this.#pageRule);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pageRule.remove();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('entry')) return;
    this.#options = rememberedOptions(this.entry.id);
    this.#faces = this.entry.deck.cards.flatMap(sidesOf).map(onPaper);
    this.#styles = cardStyles(measureFaces(this.#faces, getComputedStyle(this).fontFamily));
  }

  protected override render(): unknown {
    const { strings } = this;
    const { paper, size, backs, first } = this.#options;
    const { deck, title } = this.entry;
    const card = this.#styles[size];
    if (!card) return nothing;
    const layout = { ...gridOn(paper, card), ...card };
    const sheets = () =>
      toSheets(this.#faces.slice(2 * first, 2 * (first + BATCH)), layout, backs).map((sheet) =>
        printedSheet(sheet, layout, deck),
      );
    return html`
      <div class="page">
        ${titleBar(strings.screens.print, strings, html`<small>${title}</small>`)}
        <div class="panel">${this.#choices(deck.cards.length)}</div>
        <small>${backs ? strings.printBothSides : strings.printOneSide}</small>
        ${this.#warning(card)}
        <button class="button main" @click=${() => print()}>
          ${icon(PRINTER)}${strings.screens.print}
        </button>
      </div>
      <div class="sheets">${guard([this.#options, this.#faces], sheets)}</div>
    `;
  }

  /** Names each card that is cut off, by its pair's number and the start of its text. */
  #warning({ tooLong }: CardStyle) {
    const cut = new Set(tooLong);
    const items = this.#faces.flatMap(({ text = '' }, place) =>
      cut.has(text)
        ? html`<li value=${Math.floor(place / 2) + 1}><bdi>${startOf(text)}</bdi></li>`
        : [],
    );
    if (!items.length) return nothing;
    return html`<div class="caution" role="status">
      <p>${this.strings.cutOff(items.length)}</p>
      <ol>
        ${items.slice(0, MOST_NAMED)}
      </ol>
    </div>`;
  }

  #choices(pairs: number) {
    const { strings } = this;
    const { paper, size, backs, first } = this.#options;
    const { lang } = this.app.strings;
    const set = (change: object) => {
      this.#options = { ...this.#options, ...change };
      const { paper, size, backs } = this.#options;
      prefer(`print:${this.entry.id}`, `paper=${paper}&size=${size}&backs=${backs}`);
      this.requestUpdate();
    };
    const batches = Array.from({ length: Math.ceil(pairs / BATCH) }, (_, batch) => batch * BATCH);
    const range = (start: number) =>
      [start, `${start + 1}–${Math.min(start + BATCH, pairs)}`] as const;
    return [
      choice(
        strings.paper,
        Object.keys(PAPERS).map((name) => [name, name]),
        paper,
        (paper) => set({ paper }),
      ),
      choice(
        strings.cardSize,
        this.#styles.map(({ width, height }, size) => [
          size,
          `${width.toLocaleString(lang)} × ${height.toLocaleString(lang, { style: 'unit', unit: 'millimeter' })}`,
        ]),
        size,
        (size) => set({ size }),
      ),
      batches.length > 1
        ? choice(this.app.strings.pairCount, batches.map(range), first, (first) => set({ first }))
        : nothing,
      toggle(strings.printBacks, backs, (backs) => set({ backs })),
    ];
  }

  protected override updated(): void {
    const { paper, size } = this.#options;
    const card = this.#styles[size];
    if (!card) return;
    const lengths = {
      ...PAPERS[paper],
      'card-width': card.width,
      'card-height': card.height,
      mark: MARK,
      margin: MARGIN,
    };
    this.style.setProperty('--_words', `${card.words}px`);
    this.style.setProperty('--_sentences', `${card.sentences}px`);
    for (const [name, mm] of Object.entries(lengths))
      this.style.setProperty(`--_${name}`, `${mm}mm`);
    this.style.setProperty('--_columns', String(gridOn(paper, card).columns));
    this.style.setProperty(
      '--_zoom',
      String(Math.min(1, (innerWidth - 32) / (lengths.width * PIXELS_PER_MM))),
    );
    this.#pageRule.textContent = `@page { size: ${paper}; margin: ${MARGIN}mm }`;
  }
}
