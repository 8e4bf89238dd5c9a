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
    --flipdeck-back: linear-gradient(135deg, #ffa93d, #f2681f);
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
    color: var(--_muted);
  }
  .toy {
    width: 56px;
    height: 56px;

    img {
      width: 34px;
      height: 34px;
    }
  }
  .decks {
    grid-template-columns: auto auto;
    place-content: center;
    gap: 1px;

    img {
      width: 18px;
      height: 18px;
    }
  }
  .lock {
    margin-inline-start: auto;
    background: none;
  }
  /* The buttons above it stay in reach. */
  [slot='result'] {
    pointer-events: none;
  }
`;
