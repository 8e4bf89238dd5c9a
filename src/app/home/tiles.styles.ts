import { css } from 'lit';

export const styles = css`
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(8.25rem, 23%), 1fr));
    gap: 10px;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: 100%;

    a {
      padding: 14px 14px 12px;
      transition: scale 0.1s;

      &:active {
        scale: 0.97;
      }
    }
    b {
      display: -webkit-box;
      overflow: hidden;
      overflow-wrap: anywhere;
      hyphens: auto;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
    }
  }
  .deck {
    display: flex;
    flex-direction: column;

    deck-cover {
      height: clamp(2.5rem, 6cqw, 3.75rem);
      margin-bottom: 8px;
    }
    small {
      margin-top: auto;
      padding-top: 2px;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  .tinted {
    a {
      background: light-dark(hsl(var(--_hue) 85% 91%), hsl(var(--_hue) 32% 17%));
    }
    small {
      margin-inline-end: 22px;
    }
    .button.round {
      position: absolute;
      inset-inline-end: 0;
      bottom: 0;
      border: 8px solid #0000;
      background: light-dark(#ffffffb3, #ffffff1f) padding-box;

      .icon {
        width: 18px;
      }
      @media (forced-colors: active) {
        border-width: 1px;
      }
    }
  }
  .row {
    grid-column: 1 / -1;

    a {
      display: flex;
      align-items: center;
      gap: 14px;
      padding-block: 12px;
    }
    /* Beside a first deck, it is a tile like that one. */
    &:nth-child(2) {
      grid-column: auto;

      a {
        flex-direction: column;
        align-items: start;
        gap: 8px;
        padding-top: 14px;
      }
    }
  }
`;
