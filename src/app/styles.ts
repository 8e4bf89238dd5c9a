import { css } from 'lit';
import { base, controls } from '../../components/common/theme.js';

const layout = css`
  :host {
    --_backing: #0000;
  }
  a {
    color: inherit;
    text-decoration: none;
    -webkit-tap-highlight-color: #0000;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  h2 {
    font-size: 1.125rem;
  }
  h3 {
    margin: 6px 8px 0;
    color: var(--_muted);
    font-size: 0.875rem;
  }
  h1,
  h2 {
    overflow-wrap: anywhere;
  }
  /* On the page's own grey, the usual fill would leave too little contrast. */
  :is(.page, .sheet, .page > form) > .button:not(.main, .round),
  .sheet > .actions:not(.dock) > .button:not(.main),
  import-form > .button {
    background: var(--_surface);
  }
  /* Back, undo and redo point the way that the text runs. */
  .arrow:dir(rtl) .icon {
    scale: -1 1;
  }
  /* A user's title keeps its own direction, but begins where the page's lines do. */
  :is(h1, b)[dir] {
    width: fit-content;
    max-width: 100%;
  }
  span.arrow {
    display: contents;
  }
  .emoji {
    flex: none;
    width: 2.5rem;
    height: 2.5rem;
  }
  .stars {
    color: light-dark(#9a5b00, #ffc83d);
    letter-spacing: 1px;
  }
  .wide {
    width: 100%;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;

    > * {
      flex: 1 1 auto;
    }
    .button:not(.round) {
      padding-inline: 14px;
    }
  }
  small {
    display: block;
    color: var(--_muted);
    font-size: 0.8125rem;
    font-weight: 400;
  }
  /* Only Large and calm draws edges. */
  .panel,
  .button {
    border-color: var(--_edge, #0000);
  }
  .page {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
    max-width: var(--_page, 720px);
    margin: auto;
    padding: var(--_top) var(--_inset) calc(var(--_bottom) + 12px);
    container-type: inline-size;
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
    min-height: 52px;

    > :is(h1, h2, div) {
      flex: 1;
      min-width: 0;
      padding-inline: 4px;
      overflow-wrap: anywhere;
    }
    h1 {
      font-size: 1.25rem;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 60px;
    padding-block: 8px;
    padding-inline: 20px 12px;
    font-size: 0.875rem;

    p {
      flex: 1;
      overflow-wrap: anywhere;
    }
  }
`;

/** Draws a face at twice its size and shrinks it, so that it breaks words no sooner than a card. */
export const thumbnail = css`
  .thumbnail {
    width: 200%;
    height: 200%;
    scale: 0.5;
    transform-origin: 0 0;

    &:dir(rtl) {
      transform-origin: 100% 0;
    }
  }
`;

/** What every screen starts from. */
export const shared = [base, controls, layout];
