import { css } from 'lit';

export const styles = css`
  :host,
  [part='controls'] {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  [part='figures'] {
    flex: 1;
    min-width: 0;
    position: relative;
    padding: 8px min(16px, 2cqw);
  }
  .figures {
    overflow: hidden;
  }
  .progress {
    height: 4px;
    margin: 4px 8px 2px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--_fill);

    &::after {
      content: '';
      display: block;
      width: calc(var(--_done) * 100%);
      border-top: 4px solid var(--_link);
      transition: width 0.2s;
    }
  }
  .button:not(.round) {
    padding: 0 8px;
  }
  /* Undo takes the place of Pause, where there is no room for both. */
  @container (max-width: 360px) {
    button:not(.round) + button {
      display: none;
    }
  }
`;
