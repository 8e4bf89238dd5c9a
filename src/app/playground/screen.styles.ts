import { css } from 'lit';

export const styles = css`
  :host {
    --_page: 1440px;
  }
  .columns {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }
  .stage > * {
    height: min(560px, 100svh - 32px);
  }
  .segments .button:not(.main) {
    background: var(--_surface);
  }
  .segments .button {
    font-size: clamp(0.75rem, 3.2vw, 1rem);
    line-height: 1.1;
  }
  .options {
    padding-block: 16px 4px;

    h2,
    small {
      margin-inline: 16px;
    }
    li {
      padding-block: 2px 12px;
    }
    li + li {
      border-top: 1px solid var(--_line);
    }
    .setting span {
      font-weight: 600;
      white-space: nowrap;
    }
    input.name {
      width: 45%;
      min-height: 36px;
      padding-block: 0;
    }
  }
  code,
  .setting span,
  ol {
    font-family: ui-monospace, monospace;
  }
  ol {
    min-height: 6lh;
    padding: 0;
    list-style: none;
    font-size: 0.8125rem;
    overflow-wrap: anywhere;

    span {
      color: var(--_muted);
    }
  }

  /* The options scroll by themselves, so that the game or its code stays in sight. */
  @container (min-width: 760px) {
    .columns {
      grid-template: auto auto 1fr / minmax(0, 1fr) 360px;
      column-gap: 20px;
    }
    .options {
      grid-area: 1 / 2 / -1;
      position: sticky;
      top: 12px;
      align-self: start;
      max-height: calc(100svh - 24px);
      overflow-y: auto;
    }
    .events {
      align-self: start;
    }
  }
  @container (min-width: 1160px) {
    .columns {
      grid-template: auto 1fr / minmax(0, 1fr) 320px 360px;
    }
    .stage {
      grid-row: 1 / -1;
    }
  }
`;
