import type { ReactiveController, ReactiveElement } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import { measureFaces } from '../common/measure-faces.js';
import type { Content } from '../common/type-size.js';
import { fitBoard, placeOf, type Layout } from './layout.js';

/** Room on both sides for a focus ring, and for a box whose size was rounded up. */
const MARGINS = 9;

/** Keeps a board's layout in step with its box, its font and its faces, and gives it to the board's styles. */
export class BoardFit implements ReactiveController {
  /** Unset until the board has cards and a size. */
  layout?: Layout;
  /** Whether the layout leaves room for the strip. */
  hasStrip = false;

  readonly #host: ReactiveElement;
  readonly #observer = new ResizeObserver(() => this.#fit());
  /** Unseen. It changes size with the font, the gap and the cards' ratio, for which no event fires. */
  readonly #gauge = document.createElement('i');
  #count = 0;
  #faces: readonly Face[] = [];
  #content?: Content;
  /** The gauge's width when the content was measured. */
  #measuredAt?: number;
  /** What the layout was made for. */
  #measures?: string;
  /** The columns in which the player first saw a card, or 0. */
  #remembered = 0;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.renderRoot.append(this.#gauge);
    this.#observer.observe(this.#host);
    this.#observer.observe(this.#gauge);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** Lays out a new deal. */
  begin(count: number, faces: readonly Face[]): void {
    this.#count = count;
    this.#faces = faces;
    this.#content = this.layout = undefined;
    this.#remembered = 0;
    this.#host.style.cssText += `--_across:${Math.sqrt(count)}`;
    this.#fit();
  }

  /** From now until the next deal, the player may be remembering places. */
  keepNeighbours(): void {
    this.#remembered ||= this.layout?.columns ?? 0;
  }

  /** Where a card lies, counted row by row. */
  placeOf(index: number): number {
    return this.layout && this.#remembered
      ? placeOf(index, this.#count, this.layout, this.#remembered)
      : index;
  }

  #fit() {
    const host = this.#host;
    const { clientWidth: width, clientHeight: height } = host;
    if (!width || !this.#count) return;
    const { fontFamily, fontSize, rowGap } = getComputedStyle(host);
    const gauge = this.#gauge;
    if (gauge.clientWidth !== this.#measuredAt) this.#content = undefined;
    this.#measuredAt = gauge.clientWidth;
    const content = (this.#content ??= measureFaces(this.#faces, fontFamily));

    const [gap, em] = [parseFloat(rowGap) || 0, parseFloat(fontSize)];
    const ratio = parseFloat(getComputedStyle(gauge).letterSpacing) || undefined;
    const measures = [width, height, gap, ratio, this.#measuredAt].join();
    if (this.layout && measures === this.#measures) return;
    this.#measures = measures;
    const fitIn = (room: number) =>
      fitBoard(
        this.#count,
        content,
        { width: width - MARGINS, height: room - MARGINS, gap, em, ratio },
        this.#remembered,
      );
    let layout = fitIn(height);
    let strip = 0;
    if ((this.hasStrip = layout.tooLong.length > 0)) {
      // Lines enough for the longest text, in no more than a quarter of the board.
      const lines = Math.ceil((content.longest * em * 1.1) / (width - 2 * em));
      strip = Math.max(44, Math.min((lines * 1.25 + 0.75) * em, height / 4));
      layout = fitIn(height - strip - gap);
    }
    this.layout = layout;

    const lengths = {
      row: layout.columns * (layout.width + gap) - gap + 1,
      column: layout.rows * (layout.height + gap) - gap + 1,
      width: layout.width,
      height: layout.height,
      words: layout.words,
      sentences: layout.sentences,
      strip,
    };
    for (const [name, length] of Object.entries(lengths))
      host.style.setProperty(`--_${name}`, `${length}px`);
    host.toggleAttribute('scrolls', layout.scrolls);
    host.requestUpdate();
  }
}
