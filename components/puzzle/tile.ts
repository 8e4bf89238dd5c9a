import { html, LitElement } from 'lit';
import { base } from '../common/theme.js';
import { cutTile, type Cut } from './canvas.js';
import { styles } from './tile.styles.js';

/**
 * One place on a puzzle's board, and the tile that is there now.
 *
 * @tag puzzle-tile
 * @attr {boolean} gap - Whether this is the gap of a slide puzzle.
 * @attr {boolean} placed - Whether the tile is at home.
 * @attr {boolean} numbered - Whether the tile shows its number.
 * @attr {boolean} selected
 * @attr {boolean} hinted
 * @csspart tile - The piece of the picture, which moves.
 */
export class PuzzleTile extends LitElement {
  static override styles = [base, styles];
  static override properties = {
    home: { attribute: false },
    cut: { attribute: false },
  };

  /** Where the tile belongs, row by row from 0. */
  declare home: number;
  declare cut?: Cut;
  /** How many columns and rows away the tile was before its move, so that it glides from there. */
  declare origin?: readonly [number, number];

  protected override render(): unknown {
    return html`<div part="tile">
      ${this.cut && cutTile(this.cut, this.home)}<b>${this.home + 1}</b>
    </div>`;
  }

  protected override updated(): void {
    if (!this.origin || matchMedia('(prefers-reduced-motion)').matches) return;
    const translate = this.origin.map((tiles) => `${100 * tiles}%`).join(' ');
    // It skips the first frame, in which nothing would move.
    this.renderRoot
      .querySelector('div')
      ?.animate(
        { translate: [translate, '0 0'], zIndex: [1, 1] },
        { duration: 200, delay: -16, easing: 'ease-out' },
      );
  }
}
