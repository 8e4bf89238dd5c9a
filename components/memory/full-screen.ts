import { css, nothing } from 'lit';
import { emit } from '../common/emit.js';
import { toggleFullScreen } from '../common/full-screen.js';
import { roundButton } from '../common/status.js';
import { base, controls } from '../common/theme.js';
import { MemoryPart } from './part.js';

const CORNERS = 'M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4';

/** Has `filling` fill the screen for each such button in it, and keeps that from any element further in or out. */
export function fillScreenWith(filling: HTMLElement): void {
  const toggle = (event: Event) => {
    event.stopPropagation();
    toggleFullScreen(filling);
  };
  filling.addEventListener('flipdeck-fullscreen', toggle, true);
}

/**
 * The button that has a game fill the screen. It gives way where the figures need its room.
 *
 * @tag memory-full-screen
 */
export class MemoryFullScreen extends MemoryPart {
  static override styles = [
    base,
    controls,
    css`
      :host {
        display: contents;
      }
      @container (max-width: 440px) {
        :host([crowded]) {
          display: none;
        }
      }
      @container (max-width: 340px) {
        :host {
          display: none;
        }
      }
    `,
  ];

  readonly #redraw = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('fullscreenchange', this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('fullscreenchange', this.#redraw);
  }

  protected override render(): unknown {
    if (!document.fullscreenEnabled) return nothing;
    const ask = () => emit(this, 'flipdeck-fullscreen', null);
    const isFull = !!document.fullscreenElement;
    return roundButton(this.settings.strings.fullScreen, CORNERS, ask, false, isFull, 'fullscreen');
  }

  protected override updated(): void {
    this.toggleAttribute('crowded', !!this.view.undoable || !!this.settings.theme?.logo);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'memory-full-screen': MemoryFullScreen;
  }
}
