import { css } from 'lit';

export const styles = css`
  h3 {
    margin-bottom: 4px;
    color: var(--_muted);
    font-size: 0.75em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    padding: 0;
    font-size: 0.875em;
    list-style: none;
  }
  li {
    flex: 1 1 auto;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 8px;
    max-width: 100%;
    padding: 2px 8px;
    border: 1px solid #0000;
    border-radius: 12px;
    background: var(--_fill);

    &.twin {
      flex-grow: 0;
      font-size: 1.4em;
    }
  }
  :host([missed]) {
    h3 {
      color: inherit;
    }
    li {
      border-color: #e8402680;
      background: #e8402614;
    }
  }
  .side {
    white-space: pre-line;

    &:first-child {
      font-weight: 700;
    }
  }
  button {
    min-width: 24px;
    min-height: 24px;
    border-radius: 6px;
    background: none;
    color: inherit;
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-underline-offset: 3px;
  }
  /* Most art is drawn for a light page. */
  .thumbnail {
    display: block;
    border-radius: 8px;
    background: light-dark(#0000, #e3e5e8);
    width: clamp(40px, 8cqh, 72px);
    height: clamp(40px, 8cqh, 72px);

    > * {
      color-scheme: light;
      color: var(--_text);
    }
  }
  small {
    /* A note takes a line of its own, and is as wide as its pair unless it is long. */
    flex-basis: 100%;
    color: var(--_muted);
    font-size: max(0.8125rem, 13px);
  }
`;
