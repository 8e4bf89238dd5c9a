import { css } from 'lit';

export const styles = css`
  [part='game'] {
    height: clamp(320px, 190cqw, min(100svh - 40px, 880px));
  }
  .news,
  table-loupe {
    display: contents;
  }
  .table {
    flex: 1 1 0px;
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / 100%;
    min-height: 0;
    outline: none;
    /* On paper, its white text needs the mat. */
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  /* No row may take its size from the board, whose cards would all be styled twice over for each action. */
  .cloth {
    flex: 1 0;
    display: grid;
    grid-template:
      'board board' minmax(0, 1fr)
      'tools tools' auto 'line turn' auto / minmax(0, 1fr) auto;
    gap: 4px;
    min-height: 0;
  }
  /* It scrolls before a slot gets too small for a finger. Reversed, it stays at the player's own end. */
  [part='mat'] {
    display: flex;
    flex-direction: column-reverse;
    padding: clamp(6px, 1.6cqmin, 14px);
    overflow: hidden auto;
    scrollbar-width: none;
    border: 1px solid #0000;
    border-radius: 24px;
    background: radial-gradient(#0000, #0007) border-box
      var(--flipdeck-mat, light-dark(#1c7355, #17604a));
    color: #fff;

    .button {
      padding: 0 14px;
      font-size: 0.875em;

      &:not(.main) {
        background: #0006;
        color: inherit;
      }
    }
    .main {
      border-color: #fff;
    }
  }
  [part='board'] {
    grid-area: board;
  }
  .turn {
    grid-area: turn;
    display: grid;
    align-items: center;
    max-width: 40cqw;
  }
  [part='line'] {
    grid-area: line;
    min-height: 44px;
  }
  [part='tools'] {
    grid-area: tools;
    min-height: 52px;
  }
  table-aside {
    display: none;
  }

  @container (min-aspect-ratio: 1.15) {
    .cloth {
      flex-basis: 0px !important;
      grid-template:
        'board board board' minmax(0, 1fr) 'line tools turn' auto /
        minmax(0, 1fr) minmax(0, 1.5fr) auto;
      gap: 8px;
    }
  }
  /* A phone on its side has its actions under the thumb, and the line beside the hand. */
  @container (min-aspect-ratio: 1.15) and (max-height: 480px) {
    .cloth {
      grid-template:
        'board board tools' minmax(0, 1fr) 'board board turn' auto /
        minmax(0, 3fr) minmax(0, 7fr) 120px;
    }
    [part='line'] {
      grid-area: 2 / 1;
      align-self: end;
      z-index: 1;
    }
  }
  /* A large screen keeps a column for the large card and the log. */
  @container (min-aspect-ratio: 1.15) and (min-width: 960px) and (min-height: 520px) {
    .table {
      grid-template-columns: minmax(0, 1fr) 272px;
    }
    [part='mat'] {
      border-start-end-radius: 0;
      border-end-end-radius: 0;
    }
    table-aside {
      display: grid;
    }
  }
`;
