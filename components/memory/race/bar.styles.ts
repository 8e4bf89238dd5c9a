import { css } from 'lit';

export const styles = css`
  :host {
    flex: none;
    flex-direction: column;
    align-items: stretch;
    gap: 4px;
  }
  [part='figures'] {
    flex: none;
    padding: 6px 8px;
  }
  .row {
    display: flex;
    align-items: center;
    gap: min(12px, 2.5cqw);
    padding-inline-end: 8px;
  }
  .avatar {
    flex: none;
    width: 44px;
    height: 44px;
    padding: 4px;
    border: 3px solid var(--_team);
    border-radius: 50%;
    background: light-dark(var(--_fill), #e3e5e8);

    @media not (prefers-reduced-motion) {
      animation: hop 0.4s;
    }
  }
  img {
    display: block;
    width: 100%;
  }
  .who {
    flex: 1;
    display: grid;
    justify-items: start;
    min-width: 0;
    font-weight: 700;

    > * {
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  small {
    color: var(--_muted);
    font-size: 0.75em;
    font-weight: 400;
  }
  flipdeck-logo {
    flex: none;
  }
  .figures {
    flex: none;
    gap: min(24px, 4cqw);
  }
  .row .button {
    flex: none;
    padding-inline: 16px;
    visibility: var(--_review);
  }
  .spares {
    align-self: center;
    /* The count of pairs in a row hangs from the panel. */
    margin-top: 6px;
    padding-inline: 12px;
    border-radius: 12px;
    background: var(--_under);
    font-size: 0.875em;
    text-align: center;
  }
  .news {
    position: absolute;
    inset: -1px -1px auto;
    /* Above the veil of a finished game. */
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: inherit;
    font-weight: 600;
    text-align: center;

    button {
      flex: none;
      margin-inline-start: 8px;
    }
  }
  .trouble,
  .wait {
    min-height: calc(100% + 2px);
    padding: 4px 16px;
    border: 1px solid #0000;
  }
  .trouble {
    border-color: var(--_muted);
    background: var(--_surface);
    font-size: 0.875em;
  }
  .wait {
    background: #c9301c;
    color: #fff;
    font-size: 1.125em;
    font-variant-numeric: tabular-nums;
  }
  @keyframes hop {
    40% {
      transform: translateY(-6px) rotate(-10deg) scale(1.15);
    }
  }
`;
