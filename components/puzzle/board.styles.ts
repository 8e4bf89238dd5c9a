import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    place-content: center;
    container-type: size;
    outline: none !important;
  }
  .tiles {
    position: relative;
    display: grid;
    grid-template: repeat(var(--_rows), 1fr) / repeat(var(--_cols), 1fr);
    /* The picture keeps its shape, unless that would leave a panorama's tiles too thin to hit. */
    width: min(100cqw, max(100cqh * var(--_ratio), var(--_cols) * 26px));
    height: min(100cqh, max(100cqw / var(--_ratio), var(--_rows) * 26px));
    direction: ltr;
    /* A dragged tile then gives the page nothing to scroll. */
    contain: layout;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: #0000;
  }
  canvas {
    position: absolute;
    z-index: 4;
    width: 100%;
    height: 100%;
    background: var(--_surface);
    opacity: 0;
    visibility: hidden;
    transition: 0.2s;
  }
  .peeking canvas,
  .won canvas {
    opacity: 1;
    visibility: visible;
  }
  .won {
    touch-action: auto;
  }
  .paused {
    visibility: hidden;
  }
`;
