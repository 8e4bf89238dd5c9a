import { css } from 'lit';

export const styles = css`
  .veil {
    position: absolute;
    inset: 0;
    display: flex;
    padding: 12px;
    border-radius: inherit;
    background: #000a;
  }
  dialog {
    position: static;
    display: flex;
    flex-direction: column;
    gap: 16px;
    width: 100%;
    max-width: 400px;
    max-height: 100%;
    margin: auto;
    padding: 24px;
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: 32px;
    outline: none;
    background: var(--_surface);
    color: inherit;
    text-align: center;
    overflow-wrap: anywhere;

    h2 {
      font-size: 1.25em;
    }
    &.pupils {
      max-width: 60em;
    }
    > .animal {
      align-self: center;
      width: min(5em, 20cqh);
      aspect-ratio: 1;
    }
    > div {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 8px;
    }
    .button {
      flex: 1 1 6em;
      max-width: 12em;
    }
  }
`;
