import { css, html, type LitElement, type TemplateResult } from 'lit';
import { CROSS } from '../../../components/common/icons.js';
import type { AppStrings } from '../strings.js';
import { iconButton } from './buttons.js';

const close = ({ currentTarget }: Event) => (currentTarget as Element).closest('dialog')?.close();

// The content fills the dialog, so only its backdrop can be the target. The press must begin
// there, since dragging a selection out of a field also ends in a click on the backdrop.
const closeOnBackdrop = (event: Event) => {
  if (event.target !== event.currentTarget) return;
  event.target?.addEventListener('click', close, { once: true });
};

/** A modal dialog that rises from the foot of a phone's screen. Open it with `showSheet`. */
export const sheet = (
  title: string,
  strings: AppStrings,
  content: unknown,
  onClose?: (event: Event) => void,
): TemplateResult => html`
  <dialog aria-label=${title} @pointerdown=${closeOnBackdrop} @close=${onClose}>
    <div class="sheet">
      <header class="bar">
        <h2 dir="auto">${title}</h2>
        ${iconButton(strings.close, CROSS, close)}
      </header>
      ${content}
    </div>
  </dialog>
`;

/** Opens the sheet that an element is about to render, unless the element has left the page by then. */
export async function showSheet(host: LitElement): Promise<void> {
  await host.updateComplete;
  if (host.isConnected) host.renderRoot.querySelector('dialog')?.showModal();
}

export const sheetStyles = css`
  dialog {
    width: 100%;
    max-width: var(--_sheet, 440px);
    max-height: calc(100dvh - 24px);
    margin: auto;
    padding: 0;
    border: 0;
    border-radius: 32px;
    background: light-dark(#f1f3f5, #121314);
    color: inherit;
    overscroll-behavior: contain;
    animation: rise 0.2s ease-out;

    &::backdrop {
      background: #0007;
    }
    @media (prefers-reduced-motion) {
      animation: none;
    }
    @media (max-width: 480px) {
      max-width: none;
      margin-bottom: 0;
      border-radius: 32px 32px 0 0;
    }
  }
  .sheet {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    padding: 12px 16px max(16px, var(--_bottom));

    h2 {
      font-size: 1.25rem;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 32px;
    }
  }
`;
