import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    flex: none;
    min-height: 46px;
  }
  /* Above the veil of a finished game, since a rematch is agreed here. */
  :host([over]) .line {
    position: absolute;
    inset: auto 0 12px;
    z-index: 2;
    max-width: 94%;
  }
  :host([lobby]) {
    flex: 1 1 0;
    min-height: 0;
    overflow: auto;
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    width: fit-content;
    min-height: 46px;
    margin-inline: auto;
    padding-inline: 16px;
    font-size: 0.875em;
    font-weight: 600;
    overflow-wrap: anywhere;

    &:has(button) {
      padding-inline-end: 0;
    }
  }
  .silent {
    opacity: 0;
    pointer-events: none;
  }
  button {
    flex: none;
  }
  .lobby {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
    max-width: 440px;
    margin: auto;
  }
  .players {
    display: grid;
    gap: 12px;
    padding: 16px;
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 8px 14px;
    border-radius: 18px;
    background: var(--_fill);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
`;
