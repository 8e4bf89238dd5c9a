import { css } from 'lit';

export const styles = css`
  :host {
    --_page: 1000px;
  }
  .choices {
    display: grid;
    gap: 12px;

    @container (min-width: 720px) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }
  }
  .segments .button:not(.main) {
    background: var(--_surface);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;

    @container (min-width: 620px) {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    @container (min-width: 900px) {
      grid-template-columns: repeat(5, minmax(0, 1fr));
    }
  }
  li {
    display: grid;
    grid-template-columns: 100%;

    a {
      padding: 7px 7px 12px;
      transition: scale 0.1s;

      &:active {
        scale: 0.97;
      }
    }
    deck-cover {
      aspect-ratio: 1.5;
      margin-bottom: 10px;
      border-radius: 17px;
    }
    b,
    small {
      display: block;
      padding-inline: 8px 0;
      overflow-wrap: anywhere;
      hyphens: auto;
    }
  }
`;
