import { css } from 'lit';

export const styles = css`
  :host {
    position: var(--_full-screen, fixed);
    inset: 0;
    overflow: auto;
  }
  .stage {
    height: 100%;
  }
  .game {
    /* A page that is zoomed far in scrolls, rather than squeeze the board away. */
    height: max(100%, 300px);
    /* The game pads itself, so that the veil over a finished one reaches the screen's edges. */
    &::part(game) {
      padding: var(--_top) calc(var(--_inset) - 4px) var(--_bottom);
    }
    &::part(message) {
      max-width: calc(100% - 2 * var(--_inset));
    }
    &::part(result) {
      padding: var(--_top) var(--_inset) var(--_bottom);
      border-radius: 0;
    }
  }
  .status {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px 8px;
    width: 100%;
    max-width: 1000px;
    margin-inline: auto;
    padding-inline: 4px;

    &::part(button) {
      border-color: var(--_edge, #0000);
      background: var(--_fill);
    }
    &::part(figures) {
      padding-block: 4px;
      border-color: var(--_edge, #0000);
      font-size: 0.9375em;
    }
    @media (width < 560px) {
      .bar {
        grid-column: 1 / -1;
      }
      &::part(fullscreen) {
        display: none;
      }
    }
    @media (width >= 560px) {
      grid-template-columns: minmax(0, 1.2fr) minmax(max-content, 1fr) auto;
    }
  }
  .calm {
    /* Outside the card, so that the rings for right and wrong still show. */
    .game::part(front) {
      outline: 1.5px solid var(--_edge);
    }
    .game::part(button) {
      border-color: var(--_edge);
    }
    .status::part(clock) {
      display: none;
    }
  }
  .level span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .level {
    position: relative;
    display: flex;
    align-items: center;
    max-width: 100%;
    /* The target reaches up over the title, to a finger's height. */
    margin-top: -26px;
    padding-top: 26px;
    background: none;
    color: var(--_link);
    font-size: 0.8125rem;
    font-weight: 600;

    .icon {
      width: 18px;
    }
  }
  /* The app's button shares a row with the game's own, which leaves room for the missed pairs. */
  [slot='actions'] {
    display: contents;

    .wide {
      flex-basis: 100%;
    }
    p {
      order: -1;
    }
  }
  /* The deck's page has the same link. */
  .share {
    @media (max-width: 359px) {
      display: none;
    }
  }
`;
