import { css } from 'lit';

export const toolStyles = css`
  .tool {
    flex: 1 0 0;
    display: grid;
    align-content: center;
    justify-items: center;
    min-height: 44px;
    padding: 0 3px;
    border-radius: 16px;
    background: none;
    color: inherit;
    font-size: clamp(10px, 3cqw, 12px);
    line-height: 1.1;
    outline: 0 solid;
    outline-offset: -3px;
    box-shadow: none;

    &:focus-visible {
      outline-width: 3px;
    }
    &:active {
      background: #8884;
    }
    &[aria-pressed='true'] {
      background: var(--_accent);
      color: var(--_on-accent);
      /* Forced colours show no fill. */
      text-decoration: underline;
    }
  }
`;
