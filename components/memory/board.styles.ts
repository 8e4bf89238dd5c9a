import { css } from 'lit';

export const styles = css`
  /* Not positioned, so that the curtain lies over the game and does not scroll away. */
  :host {
    display: flex;
    flex-direction: column;
    gap: var(--flipdeck-gap, clamp(4px, min(9cqmin, 8cqh - 26px) / var(--_across, 4), 14px));
    contain: size;
  }
  /* The gauge. Once the artist has given it text, its width follows the font and the ratio, and its height the gap. */
  i {
    position: fixed;
    display: grid;
    gap: inherit;
    letter-spacing: max(0px, 1px * var(--flipdeck-card-ratio, 0));
    visibility: hidden;
  }
  .table {
    flex: 1;
    display: grid;
    gap: inherit;
    min-height: 0;
    /* For one frame after their box has shrunk, the cards are too large for it. */
    contain: layout;
  }
  :host([scrolls]) .table {
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: inherit;
    width: var(--_row);
    margin: auto;
    padding-block: 4px;
    /* Cards that fly in would otherwise lengthen a board that scrolls. */
    contain: layout;
  }
  .waiting {
    opacity: 0.4;
  }
  .paused {
    visibility: hidden;
  }
`;
