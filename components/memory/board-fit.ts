import type { ReactiveController, ReactiveElement } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import type { Arrangement } from './arrange.js';
import type { Arranger } from './arranger.js';
import type { Artist } from './artist.js';
import { firstLayout, mostLetters, type Layout } from './layout.js';

/** Room on both sides for a focus ring, and for a box whose size was rounded up. */
const MARGINS = 9;

/** Keeps a board's layout in step with its box, its font and its faces, and gives it to the board's styles. */
export class BoardFit implements ReactiveController {
  /** Unset until the board has cards and a size. */
  layout?: Layout & Partial<Arrangement>;
  /** Set once the board has words, or places to remember. */
  arranger?: Arranger;

  readonly #host: ReactiveElement;
  /** Only a first layout cannot wait a frame. Firefox may take one that is made at once for a loop of resizes. */
  readonly #observer = new ResizeObserver(() => {
    if (this.layout) requestAnimationFrame(() => this.#fit());
    else this.#fit();
  });
  /** Unseen. It changes size with the font, the gap and the cards' ratio, for which no event fires. */
  readonly #gauge = document.createElement('i');
  #count = 0;
  #faces: readonly Face[] = [];
  #letters = 0;
  /** The columns in which the player first saw a card, or 0. */
  #remembered = 0;
  /** What the layout was made for. */
  #measures?: string;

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

  /** Whether the layout lacks the arranger, which has come since. */
  get #isRough() {
    return !!this.arranger && !this.layout?.places;
  }

  /** Call it in each update, with the artist once that has loaded. */
  refine(artist?: Artist): void {
    if (this.#letters || this.#remembered) this.arranger ??= artist?.arrangerFor(this.#host);
    if (this.#isRough) this.#fit();
  }

  /** Lays out a new deal. */
  begin(count: number, faces: readonly Face[]): void {
    this.#count = count;
    this.#faces = faces;
    this.#letters = mostLetters(faces);
    this.#remembered = 0;
    this.layout = undefined;
    this.#host.style.cssText += `--_across:${Math.sqrt(count)}`;
    this.#fit();
    // What stands above the board may have yet to render and take its room.
    requestAnimationFrame(() => this.#fit());
  }

  /** From now until the next deal, the player may be remembering places. */
  keepNeighbours(): void {
    this.#remembered ||= this.layout?.columns ?? 0;
  }

  #fit() {
    const host = this.#host;
    if (!this.#count || !host.clientWidth) return;
    const { fontSize, rowGap, letterSpacing } = getComputedStyle(this.#gauge);
    const gap = parseFloat(rowGap) || 0;
    const box = {
      width: host.clientWidth - MARGINS,
      height: host.clientHeight - MARGINS,
      gap,
      em: parseFloat(fontSize),
      ratio: parseFloat(letterSpacing) || undefined,
    };
    const font = this.#gauge.clientWidth;
    const measures = JSON.stringify([box, font]);
    if (this.layout && measures === this.#measures && !this.#isRough) return;
    this.#measures = measures;

    this.layout =
      this.arranger?.arrange(this.#count, this.#faces, font, box, this.#remembered) ??
      firstLayout(this.#count, this.#letters, box);
    const { columns, rows, width, height, words, sentences, scrolls } = this.layout;
    const row = columns * (width + gap) - gap + 1;
    const column = rows * (height + gap) - gap + 1;
    const lengths = { row, column, width, height, words, sentences };
    for (const [name, length] of Object.entries(lengths))
      host.style.setProperty(`--_${name}`, length ? `${length}px` : '');
    host.toggleAttribute('scrolls', scrolls);
    host.requestUpdate();
  }
}
