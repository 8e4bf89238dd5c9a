import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }
  pupil-sheet {
    display: contents;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;

    .bar {
      flex: 100 1 16rem;
    }
    .actions {
      flex: 1 1 auto;
    }
    .actions .button:not(.main) {
      background: var(--_surface);
    }
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 10px 16px;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    row-gap: 4px;
    overflow-wrap: anywhere;

    small {
      font-variant-numeric: tabular-nums;
      text-align: end;
    }
  }
  i {
    order: 1;
    grid-column: 1 / -1;
    border-radius: 5px;
    background: var(--_fill);
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;

    &::before {
      content: '';
      display: block;
      width: calc(100% * var(--_share));
      border: 5px solid #e84026;
      border-radius: inherit;
      box-sizing: border-box;
    }
  }
  @container (min-width: 600px) {
    ol {
      grid-template-columns: minmax(0, 2fr) 3fr auto;
    }
    i {
      order: 0;
      grid-column: auto;
    }
  }
  @media print {
    :host {
      display: block;
    }
    .button,
    slot {
      display: none;
    }
    .stack.panel {
      display: block;
      padding: 12px 0;
      border: 0;
      border-radius: 0;
    }
  }
`;
