import type { Face } from '../../src/deck/deck.js';
import { define } from '../common/define.js';
import { measureFaces } from '../common/measure-faces.js';
import type { Content } from '../common/type-size.js';
import { arrange, type Arrangement } from './arrange.js';
import type { Box } from './layout.js';
import { MemoryStrip } from './strip.js';

define({ 'memory-strip': MemoryStrip });

/** Arranges one board. It loads when that has words, or once there are places to remember. */
export class Arranger {
  readonly #board: Element;
  #measured?: { faces: readonly Face[]; font: number; content: Content };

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
    return arrange(count, this.#measured.content, box, remembered);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'memory-strip': MemoryStrip;
  }
}
