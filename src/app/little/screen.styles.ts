import { css } from 'lit';

export const styles = css`
  :host {
    position: var(--_full-screen, fixed);
    inset: 0;
    overflow: auto;
    background: var(--_paper);
    /* A long press selects nothing, and a whole hand does not zoom. */
    touch-action: pan-y;
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }
  memory-game {
    --flipdeck-back:
      radial-gradient(circle closest-side, #fff 9%, #fff0 10%),
      radial-gradient(circle closest-side, #fff6 30%, #fff0 31%),
      radial-gradient(circle closest-side, #fff3 54%, #fff0 55%),
      linear-gradient(135deg, #ffa93d, #f2681f);
    /* Most drawings are made for white. */
    --flipdeck-surface: #fff;
    --flipdeck-text: #000000e6;
    height: max(100%, 300px);

    &::part(game) {
      padding: var(--_top) var(--_inset) calc(var(--_bottom) + 4px);
    }
    &.won::part(board) {
      visibility: hidden;
    }
  }
  nav {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .toy {
    width: var(--_toy);
    height: var(--_toy);

    img {
      width: calc(0.6 * var(--_toy));
      height: calc(0.6 * var(--_toy));
    }
  }
  .decks {
    grid-template-columns: auto auto;
    place-content: center;
    gap: 1px;

    img {
      width: calc(0.32 * var(--_toy));
      height: calc(0.32 * var(--_toy));
    }
  }
  .button.lock {
    margin-inline-start: auto;
    background: none;
    color: light-dark(#000a, #fffb);
  }
  /* On a wide screen the buttons stand beside the board, which gets the whole height. */
  @media (min-aspect-ratio: 3 / 2) {
    memory-game::part(game) {
      padding-inline: calc(var(--_inset) + var(--_toy) + 12px);
    }
    nav {
      position: absolute;
      inset: var(--_top) auto var(--_bottom);
      inset-inline-start: var(--_inset);
      flex-direction: column;
    }
    .button.lock {
      margin: auto 0 0;
    }
  }
  /* The buttons above it stay in reach. */
  [slot='result'] {
    pointer-events: none;
  }
`;
