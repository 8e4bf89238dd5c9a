import { css } from 'lit';

export const styles = css`
  :host {
    --_page: 880px;
  }
  nav {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;

    .panel {
      display: flex;
      flex-direction: column;
      align-items: center;
      gap: 4px;
      padding: 10px 2px;
      border: 1px solid var(--_edge, #0000);
      border-radius: 20px;
      color: inherit;
      font-size: clamp(0.6875rem, 3vw, 0.9375rem);
      font-weight: 600;
      line-height: 1.15;
      text-align: center;
      overflow-wrap: anywhere;
      hyphens: auto;

      @container (min-width: 640px) {
        flex-direction: row;
        justify-content: center;
        gap: 10px;
      }
    }
    .emoji {
      width: 2rem;
      height: 2rem;
    }
    .panel[aria-pressed='true'] {
      background: color-mix(in srgb, var(--_link) 10%, var(--_surface));
      color: var(--_link);
      box-shadow: inset 0 0 0 2px;

      @media (forced-colors: active) {
        border: 3px solid Highlight;
      }
    }
  }
  summary span {
    color: var(--_muted);
    font-weight: 400;
  }
`;
