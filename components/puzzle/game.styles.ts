import { css } from 'lit';

export const styles = css`
  .table {
    flex: 1;
    position: relative;
    display: grid;
    grid-template: 1fr auto / 100%;
    gap: 8px;
    /* Otherwise each tick of the clock would lay all the tiles out again. */
    contain: size;
  }
  [part='tools'] {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
  /* Undo points the way that the text came from. */
  [part='tools']:dir(rtl) .icon {
    scale: -1 1;
  }
  [aria-pressed='true'].button {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  @container (min-aspect-ratio: 1.4) and (min-height: 340px) {
    .table {
      grid-template: 1fr / 1fr auto;
    }
    [part='tools'] {
      flex-flow: column;
    }
  }
`;
