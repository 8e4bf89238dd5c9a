import { html, nothing } from 'lit';
import { offset } from '../../src/rules/puzzle/tiles.js';
import type { Tiles } from '../../src/rules/puzzle/types.js';
import { curtain } from '../common/curtain.js';
import { base, controls } from '../common/theme.js';
import { styles } from './board.styles.js';
import type { Cut } from './canvas.js';
import { request } from './context.js';
import { TileInput } from './input.js';
import { placeName, tileName } from './narrate.js';
import { PuzzlePart } from './part.js';
import { lookAlikesIn } from './picture.js';

/**
 * The tiles, as large as their box allows, with one tab stop between them.
 *
 * @tag puzzle-board
 */
export class PuzzleBoard extends PuzzlePart {
  static override styles = [base, controls, styles];

  readonly #input = new TileInput(this, () => this.view);
  #cut?: Cut;
  /** The tiles that look like another, and so always show their number. */
  #marked: readonly number[] = [];
  #before: Tiles = [];

  /** Focuses the Resume button while there is one, and otherwise the current tile, or the empty board. */
  override focus(options?: FocusOptions): void {
    const target =
      this.renderRoot.querySelector('button') ?? this.#input.tiles[this.#input.current];
    if (target) target.focus(options);
    else super.focus(options);
  }

  protected override willUpdate(): void {
    const { rows, cols, tiles } = this.view;
    const picture = this.settings.canvas;
    const cut = this.#cut;
    if (tiles !== this.#before) this.#input.selected = undefined;
    if (!picture || (picture === cut?.picture && rows === cut.rows && cols === cut.cols)) return;
    this.#cut = { picture, rows, cols };
    this.#marked = lookAlikesIn(picture, rows, cols);
    this.#before = [];
    this.#input.current = 0;
    this.style.cssText += `--_cols:${cols};--_rows:${rows};--_ratio:${picture.width / picture.height}`;
  }

  protected override render(): unknown {
    const { strings, canvas, peeking } = this.settings;
    const { phase, tiles } = this.view;
    const input = this.#input;
    if (!canvas) return nothing;
    return html`
      <div
        class="tiles ${phase} ${peeking ? 'peeking' : ''}"
        @keydown=${input.onKey}
        @focusin=${input.onFocus}
        @pointerdown=${input.onPress}
        @click=${input.onClick}
      >
        ${tiles.map((home, position) => this.#tile(home, position))} ${canvas}
      </div>
      ${phase === 'paused' ? curtain(strings.paused, strings.resume, () => request(this, { type: 'resume' })) : nothing}
    `;
  }

  #tile(home: number, position: number) {
    const { view } = this;
    const { strings, numbered } = this.settings;
    const input = this.#input;
    const was = this.#before.indexOf(home);
    const label = [
      placeName(position, view, strings),
      tileName(home, view, strings),
      home === position && strings.placed,
    ];
    return html`
      <puzzle-tile
        role="button"
        exportparts="tile"
        tabindex=${position === input.current ? 0 : -1}
        aria-label=${label.filter(Boolean).join(', ')}
        aria-pressed=${position === input.selected}
        ?gap=${home === view.total}
        ?placed=${home === position}
        ?numbered=${!!numbered || this.#marked.includes(home)}
        ?selected=${position === input.selected}
        ?hinted=${position === view.hint?.from || position === view.hint?.to}
        .cut=${this.#cut}
        .home=${home}
        .origin=${was < 0 || was === position || position === input.dropped ? undefined : offset(position, was, view.cols)}
      ></puzzle-tile>
    `;
  }

  protected override updated(): void {
    this.#before = this.view.tiles;
    this.#input.dropped = undefined;
  }
}
