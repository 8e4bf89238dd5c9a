import { css } from 'lit';

export const styles = css`
  div {
    display: flex;
    height: 100%;
    padding: 4px 12px;
    overflow: auto;
    border-radius: 16px;
    background: var(--_fill);
    color: var(--_muted);
    scrollbar-width: thin;

    /* Unlike centring by the parent, this keeps the start of a long text in reach. */
    > * {
      margin: auto;
    }
    &.panel {
      border-radius: 16px;
      background: var(--_surface);
      color: var(--_text);
      outline-offset: -3px;
    }
  }
  p {
    font-size: clamp(0.875em, 2.5cqmin, 1.5em);
    font-weight: 500;
    line-height: 1.25;
    overflow-wrap: anywhere;
    text-align: center;
    white-space: pre-line;
  }
`;
