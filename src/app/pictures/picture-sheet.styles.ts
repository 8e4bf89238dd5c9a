import { css } from 'lit';

export const styles = css`
  :host {
    --_sheet: 520px;
    display: contents;
  }
  dialog {
    /* Keeps a focused row from behind the dock. */
    scroll-padding-block: 16px 170px;
  }
  .sheet > small,
  .sheet > p {
    padding-inline: 4px;
  }
  summary {
    padding-block: 12px;
    font-size: 0.875rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 62px;
    margin-inline: 16px 12px;
    padding-block: 6px;

    + li {
      border-top: 1px solid var(--_line);
    }
    .button.round {
      background: none;
      color: var(--_link);
    }
  }
  .words {
    flex: 1;
    min-width: 0;

    > * {
      display: -webkit-box;
      width: fit-content;
      max-width: 100%;
      overflow: hidden;
      overflow-wrap: anywhere;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
    }
  }
  .dock {
    gap: 8px;
    bottom: 0;
    margin: 0 -16px calc(-1 * max(16px, var(--_bottom)));
    padding: 10px 16px max(12px, var(--_bottom));
    border-radius: 24px 24px 0 0;

    small {
      padding-inline: 8px;
      text-align: center;

      @media (max-height: 600px) {
        display: none;
      }
    }
    /* On a low screen the words need the room. */
    @media (max-height: 420px) {
      position: static;
    }
  }
  .segments .button {
    font-size: 0.875rem;

    &.main {
      border: 2px solid var(--_link);
      background: var(--_surface);
      color: var(--_link);
    }
    &:not(.main) {
      color: inherit;
      font-weight: 400;
    }
  }
  .summary {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-inline-start: 4px;

    small {
      flex: 1;
    }
  }
`;
