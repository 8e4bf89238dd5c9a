import { css } from 'lit';
import { anyAccent } from './accent.styles.js';

/**
 * The design tokens. Pages set the `--flipdeck-` properties, on an element or any ancestor, and
 * those win over `--_deck`, which is the accent of a deck's theme.
 * `light-dark()` follows the host's `color-scheme`.
 *
 * A page's background can be anything, so text lies only on these, where it meets WCAG AA:
 * `--_text`, `--_muted` and `--_link` on `--_surface` or `--_fill`, and `--_on-accent` on `--_accent`.
 * The app knows its own background, and lets it through by setting `--_backing`.
 */
export const tokens = css`
  :host,
  [part='game'] {
    /* A deck's accent colours more than the backs only where the browser can keep it readable. */
    --_accent: var(--flipdeck-accent, light-dark(#0a59f7, #276ce6));
    --_brand: var(--flipdeck-accent, var(--_deck, light-dark(#0a59f7, #276ce6)));
    --_on-accent: #fff;
    --_tint: light-dark(var(--_accent), color-mix(in srgb, var(--_accent) 55%, #fff));
    --_link: var(--_tint);
    --_surface: var(--flipdeck-surface, light-dark(#fff, #202224));
    --_text: var(--flipdeck-text, light-dark(#000000e6, #ffffffe6));
    --_muted: var(--flipdeck-muted, color-mix(in srgb, var(--_text) 68%, #0000));
    --_under: var(--_backing, var(--_surface));
    --_fill: light-dark(
      color-mix(in srgb, var(--_text) 5.5%, var(--_under)),
      color-mix(in srgb, #fff 10%, var(--_under))
    );
    --_line: light-dark(#0000001a, #ffffff1a);
    color: var(--_text);
  }
  :host {
    font-family: var(--flipdeck-font, system-ui, sans-serif);
  }
  ${anyAccent}
`;

export const base = css`
  * {
    box-sizing: border-box;
    margin: 0;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 3px solid var(--_link);
    outline-offset: 2px;
  }
  /* The ring may lie over the page, which may have the ring's own colour. */
  :where(button, summary):where(:focus-visible) {
    box-shadow: 0 0 0 6px var(--_under);
  }
  button {
    padding: 0;
    border: 0;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: #0000;
  }
  .icon {
    flex: none;
    width: 24px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;

/** Capsule buttons, panels and rows of figures. */
export const controls = css`
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 44px;
    padding: 0 20px;
    /* Forced colours show this border in place of the fill. */
    border: 1px solid #0000;
    border-radius: 99px;
    background: var(--_fill);
    color: var(--_link);
    font-weight: 600;
    transition: filter 0.1s;

    &:active {
      filter: brightness(0.85);
    }
    &.main {
      background: var(--_accent);
      color: var(--_on-accent);
    }
    &.round {
      flex: none;
      width: 44px;
      padding: 0;
      color: inherit;
    }
    &:disabled {
      opacity: 0.4;
      cursor: auto;
    }
  }
  .panel {
    border: 1px solid var(--_line);
    border-radius: 24px;
    background: var(--_surface);
  }
  .curtain {
    position: absolute;
    inset: 0;
    /* WebKit would stretch a grid to the whole height. */
    display: flex;
    flex-direction: column;
    gap: 12px;
    width: fit-content;
    min-width: 240px;
    max-width: 100%;
    height: fit-content;
    margin: auto;
    padding: 20px;
    color: inherit;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .figures {
    display: flex;
    justify-content: space-around;
    gap: 8px;
    text-align: center;
    white-space: nowrap;

    div {
      display: flex;
      flex-direction: column-reverse;
    }
    dt {
      color: var(--_muted);
      font-size: 0.75em;
    }
    dd {
      font-size: min(1.25em, 5.5cqw);
      font-weight: 700;
      font-variant-numeric: tabular-nums;
    }
  }
`;
