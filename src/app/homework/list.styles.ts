import { css } from 'lit';

export const styles = css`
  :host {
    display: contents;
  }
  h2 {
    margin-block: 4px 8px;
    padding-inline: 4px;
    outline: none;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 8px;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 64px;
    padding-block: 8px;
    padding-inline: 14px 16px;

    div {
      flex: 1;
      min-width: 0;
      overflow-wrap: anywhere;
    }
    b {
      font-size: 1.125rem;
    }
  }
  .more {
    width: 100%;
    margin-top: 8px;
    background: var(--_surface);
  }
  li a {
    font-weight: 700;

    /* The whole row is the link's target. */
    &::after {
      content: '';
      position: absolute;
      inset: 0;
    }
  }
  .mark {
    padding: 6px;

    &.open {
      background: var(--_accent);
      color: var(--_on-accent);

      .icon {
        fill: currentColor;
      }
    }
    &.gone {
      background: var(--_fill);
      color: inherit;
    }
  }
  button.button {
    position: relative;
    margin-inline: -10px;
    border-color: #0000;
    background: none;
  }
`;
