import { css, html, LitElement } from 'lit';
import { shuffle } from '../../src/deck/pile.js';

/** The floor: the least that a Lit memory game can do. It flips on finger down, and its faces are colours, since a glyph takes time to draw. */
class BareGrid extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: repeat(var(--columns), 1fr);
      align-content: safe center;
      gap: 4px;
      overflow: hidden auto;
    }
    button {
      aspect-ratio: 1;
      padding: 0;
      border: 0;
      background: none;
      perspective: 400px;
    }
    .card {
      display: grid;
      height: 100%;
      background: royalblue;
      /* It is under way in its first frame. */
      transition: transform 0.3s cubic-bezier(0.1, 0.9, 0.2, 1) -24ms;
    }
    .up {
      transform: rotateY(180deg);
    }
    .face {
      display: none;
      transform: rotateY(180deg);
      backface-visibility: hidden;
    }
    /* Layers for cards that were never turned would slow the floor down. */
    .seen {
      transform-style: preserve-3d;

      .face {
        display: grid;
      }
    }
  `;

  readonly #faces = deal(Number(this.getAttribute('pairs')));
  readonly #seen = new Set<number>();
  readonly #found = new Set<number>();
  #turned: number[] = [];

  #flip(index: number) {
    const [first] = this.#turned.length === 1 ? this.#turned : [];
    if (index === first || this.#found.has(index)) return;
    this.#seen.add(index);
    this.#turned = first === undefined ? [index] : [first, index];
    if (first !== undefined && this.#faces[first] === this.#faces[index]) {
      this.#found.add(first).add(index);
    }
    this.requestUpdate();
  }

  protected override render(): unknown {
    return this.#faces.map((face, index) => {
      const up = this.#found.has(index) || this.#turned.includes(index);
      const flip = () => this.#flip(index);
      return html`
        <button
          aria-label=${up ? face : 'Face down'}
          @pointerdown=${flip}
          @click=${({ detail }: MouseEvent) => detail || flip()}
        >
          <span class="card ${this.#seen.has(index) ? 'seen' : ''} ${up ? 'up' : ''}">
            <span class="face" style="background: ${face}"><i hidden>${face}</i></span>
          </span>
        </button>
      `;
    });
  }
}

function deal(pairs: number) {
  const faces = Array.from({ length: pairs }, (_, pair) => `hsl(${(360 * pair) / pairs} 80% 60%)`);
  return shuffle([...faces, ...faces], Math.random);
}

customElements.define('bare-grid', BareGrid);
