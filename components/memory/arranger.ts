import { html, nothing } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import { cssText } from '../common/css-text.js';
import { define } from '../common/define.js';
import { moveInGrid } from '../common/grid.js';
import { measureFaces } from '../common/measure-faces.js';
import type { Content } from '../common/type-size.js';
import { arrange, type Arrangement } from './arrange.js';
import type { Box } from './layout.js';
import { MemoryStrip } from './strip.js';

define({ 'memory-strip': MemoryStrip });

/** Arranges one board for its words, and for the places that its player remembers. */
export class Arranger {
  readonly #board: Element;
  #measured?: { faces: readonly Face[]; font: number; content: Content };
  #latest?: Arrangement;

  constructor(board: Element) {
    this.#board = board;
  }

  /** The faces are measured once, and again only when the number `font` has changed. */
  arrange(
    count: number,
    faces: readonly Face[],
    font: number,
    box: Box,
    remembered: number,
  ): Arrangement {
    if (faces !== this.#measured?.faces || font !== this.#measured.font) {
      const content = measureFaces(faces, getComputedStyle(this.#board).fontFamily);
      this.#measured = { faces, font, content };
    }
    return (this.#latest = arrange(count, this.#measured.content, box, remembered));
  }

  /** An inline style on each card would triple the browser's work, so only a folded board has them. */
  order(cards: readonly HTMLElement[]): void {
    const { places, isFolded } = this.#latest ?? {};
    cards.forEach((card, index) => {
      if (isFolded) card.style.order = String(places?.[index]);
      else card.removeAttribute('style');
    });
  }

  /** Moves from card to card by where they now lie. */
  readonly moveInGrid: typeof moveInGrid = (key, index, grid) => {
    const { places = [], rows = 1, isTurned } = this.#latest ?? {};
    const from = places[index] ?? index;
    const count = isTurned ? grid.columns * rows : grid.count;
    const to = moveInGrid(key, from, { ...grid, count });
    if (to === undefined || !places.length) return to;
    // A board on its side has gaps where its last column is short. The focus passes over them.
    const beyond = to + (key === 'End' || to < from ? -1 : 1);
    return places.indexOf(places.includes(to) ? to : beyond);
  };

  renderStrip(focused: number): unknown {
    const { strip, tooLong } = this.#latest ?? {};
    if (!strip) return nothing;
    return html`<memory-strip
      part="strip"
      .style=${cssText(`flex: none; height: ${strip}px`)}
      .tooLong=${tooLong}
      .focused=${focused}
    ></memory-strip>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'memory-strip': MemoryStrip;
  }
}
