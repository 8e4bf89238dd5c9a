import { css, html, nothing } from 'lit';
import { icon } from '../common/icons.js';
import { base } from '../common/theme.js';
import { request } from './context.js';
import { cardTools } from './more-tools.js';
import { TablePart } from './part.js';
import type { FullSpot } from './spots.js';
import { toolStyles } from './tool.styles.js';
import { DOTS, toolButton } from './tools.js';

/** The rest wait behind More. */
const FIRST_ROW = 4;
/** The pixels between a card and its actions. */
const GAP = 5;

/**
 * The actions of the selected card, beside that card.
 *
 * @tag table-menu
 */
export class TableMenu extends TablePart {
  static override styles = [
    base,
    toolStyles,
    css`
      /* The same share of the table's width and of its own keeps it within the table, and at its card. */
      :host {
        position: absolute;
        top: var(--_top);
        left: var(--_across, 0);
        z-index: 3;
        display: grid;
        grid-template-columns: repeat(5, auto);
        width: max-content;
        max-width: 100%;
        box-sizing: border-box;
        padding: 3px;
        overflow-x: auto;
        border: 1px solid var(--_line);
        border-radius: 20px;
        background: var(--_surface);
        color: var(--_link);
        box-shadow: 0 2px 8px #0008;
        translate: calc(-1 * var(--_across)) 0;
      }
      /* A card that is to be played has them under the hand, where they cover no place for it. */
      :host([loose]) {
        top: calc(100% + 56px);
        translate: calc(-1 * var(--_across)) -100%;

        @container (min-aspect-ratio: 1.15) and (max-height: 480px) {
          top: calc(100% - 48px);
          left: 0;
          translate: 0 -100%;
        }
      }
      .tool {
        min-width: min(52px, 17cqw);

        @container (min-width: 600px) {
          padding-inline: 8px;
        }
      }
    `,
  ];

  static override properties = {
    anchor: { attribute: false },
    open: { type: Boolean, reflect: true },
  };

  /** Finds the spot that it stands beside, which has the same offset parent. */
  declare anchor: () => HTMLElement | null;
  declare open: boolean;

  #at?: FullSpot;
  readonly #resizes = new ResizeObserver(() => this.#place());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override willUpdate(): void {
    if (this.#at !== this.settings.selected) this.open = false;
    this.#at = this.settings.selected;
  }

  protected override render(): unknown {
    const { view, settings, open } = this;
    if (!settings.selected) return nothing;
    const buttons = cardTools(settings.selected, view, settings).map((tool) =>
      toolButton(tool, (detail) => request(this, detail)),
    );
    return html`${buttons.slice(0, FIRST_ROW)}
      <button class="tool" part="button" aria-expanded=${open} @click=${() => (this.open = !open)}>
        ${icon(DOTS)}<span>${settings.strings.more}</span>
      </button>
      ${open ? buttons.slice(FIRST_ROW) : nothing}`;
  }

  protected override updated(): void {
    // Observing anew reports the size once more, after the next layout and before it is painted.
    this.#resizes.disconnect();
    if (this.parentElement) this.#resizes.observe(this.parentElement);
  }

  #place() {
    const [spot, table] = [this.anchor(), this.parentElement];
    if (!spot || !table) return;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = spot;
    const over = offsetTop - this.offsetHeight - GAP;
    const top = over < -GAP ? offsetTop + offsetHeight + GAP : over;
    const across = (100 * (offsetLeft + offsetWidth / 2)) / table.clientWidth;
    this.style.cssText = `--_across:${across}%;--_top:${top}px`;
    this.toggleAttribute('loose', this.#at?.zone !== 'field');
  }
}
