import { css, html, nothing } from 'lit';
import { emit } from '../../../components/common/emit.js';
import { icon, PLAY } from '../../../components/common/icons.js';
import { AppPart } from '../context.js';
import { pressed } from './pressed.js';
import { littleStyles } from './styles.js';

export type Panel = 'pictures' | 'stickers' | 'gate' | 'grownUps';

const styles = css`
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0 max(var(--_inset), 50% - 440px) calc(var(--_bottom) + 12px);
    border: 0;
    outline: none;
    background: var(--_paper);
    color: inherit;
    overscroll-behavior: contain;
    touch-action: pan-y;
  }
  header {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 12px;
    padding-block: var(--_top) 16px;
    pointer-events: none;
  }
  little-grown-ups {
    max-width: 560px;
    margin-inline: auto;
  }
  h2 {
    font-size: 1.25rem;
  }
  .go {
    width: var(--_toy);
    height: var(--_toy);
    margin-inline-start: auto;
    pointer-events: auto;
  }
`;

/**
 * What covers the game: the pictures, the album, and the gate with what lies behind it.
 *
 * @fires settled - A grown-up has gone back to the game.
 */
export class LittlePanels extends AppPart {
  static override styles = [littleStyles, styles];
  static override properties = { wins: { attribute: false }, deckId: {}, panel: { state: true } };

  declare wins: number;
  declare deckId: string;
  declare private panel?: Panel;

  show(panel: Panel): void {
    this.panel = panel;
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  protected override render(): unknown {
    const { strings } = this.app;
    const { panel = 'pictures' } = this;
    const title = strings.little[panel === 'gate' ? 'grownUps' : panel];
    const isForChild = panel === 'pictures' || panel === 'stickers';
    return html`
      <dialog aria-labelledby="title" @close=${this.#onClose}>
        <header>
          <h2 id="title" class=${isForChild ? 'unseen' : ''}>${title}</h2>
          <button class="toy go" aria-label=${strings.play} ${pressed(this.#close)}>
            ${icon(PLAY)}
          </button>
        </header>
        ${this.#content()}
      </dialog>
    `;
  }

  #content() {
    switch (this.panel) {
      case 'pictures':
        return html`<little-picker
          .current=${this.deckId}
          @pick=${this.#close}
          @add=${() => (this.panel = 'gate')}
        ></little-picker>`;
      case 'stickers':
        return html`<little-album .wins=${this.wins}></little-album>`;
      case 'gate':
        return html`<little-gate @answered=${this.#onAnswer}></little-gate>`;
      case 'grownUps':
        return html`<little-grown-ups></little-grown-ups>`;
      default:
        return nothing;
    }
  }

  #onAnswer({ detail: isRight }: CustomEvent<boolean>) {
    if (isRight) this.panel = 'grownUps';
    else this.#close();
  }

  readonly #close = () => this.renderRoot.querySelector('dialog')?.close();

  #onClose({ target }: Event) {
    // The event comes late, and by then the next panel may be open.
    if ((target as HTMLDialogElement).open) return;
    if (this.panel === 'grownUps') emit(this, 'settled');
    this.panel = undefined;
  }
}
