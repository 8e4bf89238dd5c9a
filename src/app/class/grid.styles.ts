import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    --_name: clamp(5.5rem, 24vw, 11rem);
    --_grade: 3.75rem;
    --_word: 4.5rem;
  }
  .scroller {
    border-radius: 12px;
    overflow: auto;
    scroll-padding-inline-start: var(--_name);
    scroll-padding-top: 2.5rem;
  }
  table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0;
    text-align: center;
  }
  thead th {
    height: 2.25rem;
    color: var(--_muted);
    font-size: 0.75rem;
    font-weight: 400;
  }
  .name span {
    min-width: 0;
    padding-inline: 2px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .word span {
    display: block;
    padding-inline: 2px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    width: var(--_name);
    text-align: start;

    button {
      display: flex;
      align-items: center;
      width: 100%;
      min-height: 44px;
      border-radius: 8px;
      background: none;
      color: var(--_link);
      font-weight: 600;
      outline-offset: -3px;
      box-shadow: none;
    }
  }
  .grade {
    width: var(--_grade);
  }
  .right,
  .wrong {
    border: 2px solid var(--_surface);
    border-radius: 12px;
    font-weight: 700;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .right {
    background: light-dark(#e0f2de, #1d3a1b);
    color: light-dark(#24681e, #9fdf98);
  }
  .wrong {
    background: light-dark(#fddfda, #4d1c14);
    color: light-dark(#a91f0a, #ffab9e);
  }
  .misses {
    text-align: start;
  }
  .button {
    position: sticky;
    inset-inline-start: 0;
    width: 100%;
  }
  @media screen {
    .scroller {
      max-height: 85svh;
    }
    table {
      min-width: calc(var(--_name) + 2 * var(--_grade) + var(--_words) * var(--_word));
    }
    th {
      position: sticky;
      background: var(--_surface);
    }
    thead th {
      top: 0;
      z-index: 1;
    }
    .name {
      inset-inline-start: 0;
    }
    thead .name {
      z-index: 2;
    }
  }
  /* Upright words leave room for more columns. */
  @media print, (max-width: 600px) {
    :host {
      --_grade: 3rem;
      --_word: 2.25rem;
    }
    thead th {
      padding-bottom: 6px;
      vertical-align: bottom;
    }
    .word span {
      display: inline-block;
      max-height: 7rem;
      vertical-align: bottom;
      writing-mode: vertical-rl;
    }
  }
  @media print {
    .scroller {
      overflow: visible;
    }
    .word span {
      max-height: 14rem;
    }
    tr {
      break-inside: avoid;
    }
    .name button {
      min-height: 28px;
      color: inherit;
    }
    tr:has(.misses) > * {
      border-bottom: 1px solid var(--_line);
    }
  }
`;
