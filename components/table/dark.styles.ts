import { css } from 'lit';

/**
 * The column beside a large table is dark, unless the page has colours of its own. Those are no
 * colour scheme, so the page's is then inherited.
 */
export const darkColumn = css`
  @container (min-aspect-ratio: 1.15) and (min-width: 960px) and (min-height: 520px) {
    :host {
      --_colours: calc(var(--flipdeck-surface, var(--flipdeck-text)));
      color-scheme: var(--_colours, dark);
      color: var(--_text);
    }
  }
`;
