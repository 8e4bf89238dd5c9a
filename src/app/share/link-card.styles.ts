import { css } from 'lit';

export const styles = css`
  section > .code {
    width: min(100%, 240px);
    margin-inline: auto;
    border-radius: 16px;
  }
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    margin: 0;
    border-radius: 0;
    background: #fff;
    color: #000;
    color-scheme: light;
    animation: none;

    .code {
      display: block;
      width: 100%;
      height: 100%;
    }
    .button {
      position: absolute;
      inset: var(--_top) var(--_inset) auto auto;
    }
  }
`;
