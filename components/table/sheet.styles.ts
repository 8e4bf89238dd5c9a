import { css } from 'lit';

export const styles = css`
  :host {
    position: absolute;
    inset: 0;
    z-index: 4;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 8px;
    border-radius: 24px;
    background: #0005;
  }
  dialog {
    position: static;
    display: flex;
    flex-direction: column;
    gap: 8px;
    width: min(100%, 400px);
    max-height: 100%;
    padding: 12px;
    overflow: auto;
    color: inherit;
    outline: none;

    &.tall {
      width: min(100%, 640px);
      height: min(100%, 620px);
    }
    > .button {
      flex: none;
    }
  }
  [aria-disabled='true'] {
    opacity: 0.4;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;

    .button {
      padding-inline: 14px;
      font-size: 0.875em;
    }
  }
  h2 {
    padding-inline-start: 8px;
    font-size: 1.0625em;
    overflow-wrap: anywhere;
  }
  p {
    padding-inline: 8px;
  }
  .objection {
    padding: 8px 12px;
    border: 2px solid #e84026;
    border-radius: 16px;
    font-weight: 600;
  }
  .tools,
  .rest,
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    overflow-wrap: anywhere;
  }
  .tools {
    grid-template-columns: repeat(3, 1fr);
  }
  .tool {
    min-height: 60px;
    background: var(--_fill);
    color: var(--_link);
    font-size: 0.8125em;
  }
  .rest .button {
    padding-inline: 8px;
    font-size: 0.875em;
  }
  .tally {
    display: flex;
    align-items: center;
    gap: 12px;
    overflow-wrap: anywhere;

    bdi {
      flex: 1;
    }
  }
  .keys {
    padding: 8px;
    overflow: auto;
    font-size: 0.875em;

    h3 {
      margin-block: 16px 8px;
      font-size: 1em;
    }
    div {
      display: flex;
      align-items: center;
      gap: 8px;
    }
  }
  kbd {
    display: block;
    width: 2em;
    border: 1px solid var(--_line);
    border-radius: 6px;
    background: var(--_fill);
    font: inherit;
    font-weight: 600;
    line-height: 1.7;
    text-align: center;
  }
  table-log,
  .cards {
    flex: 1 1 0;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(72px, 1fr));
    grid-auto-rows: max-content;
    gap: 8px;
    padding: 4px;
    overflow: auto;
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .spot {
    aspect-ratio: 5 / 7;
    /* A search decodes only the pictures in sight. */
    content-visibility: auto;
    border-radius: 8px;
    background: none;
    position: relative;

    table-card {
      position: absolute;
      inset: 0;
    }
    &[pressed] {
      scale: 0.94;
    }
  }
`;
