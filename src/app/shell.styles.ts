import { css } from 'lit';

export const styles = css`
  :host {
    --_inset: max(16px, env(safe-area-inset-left), env(safe-area-inset-right));
    --_top: max(12px, env(safe-area-inset-top));
    --_bottom: max(12px, env(safe-area-inset-bottom));
    display: block;
    line-height: 1.3;
  }
  :host([calm]) {
    --flipdeck-text: light-dark(#000, #fff);
    --flipdeck-muted: var(--flipdeck-text);
    --flipdeck-accent: light-dark(#0036a3, #9cc2ff);
    --_edge: light-dark(#000000b3, #ffffffb3);
  }
  main:focus-visible {
    outline: none;
  }
  /* A warning takes room of its own, so that it covers no card of a game that fills the screen. */
  main:has(.warnings > *) {
    display: grid;
    grid-template: auto 1fr / 100%;
    min-height: 100dvh;

    .warnings {
      display: grid;
      gap: 8px;
      width: 100%;
      max-width: 720px;
      margin-inline: auto;
      padding: var(--_top) var(--_inset) 0;
    }
    .warnings > * {
      background: light-dark(#fff2d6, #382c10);
    }
    .warnings .button:not(.main) {
      background: var(--_surface);
    }
    .screen {
      --_top: 12px;
      --_full-screen: absolute;
      position: relative;
    }
  }
  .notice > :not(p) {
    flex: none;
  }
  [slot='install']:not(:has(*)) {
    display: none;
  }
`;
