import { css } from 'lit';

export const styles = css`
  .spot {
    --_spread: 18deg;
    position: relative;
    min-width: 0;
    min-height: 0;
    border-radius: 8px;
    background: none;
    color: inherit;
    outline-color: #fff;
    outline-offset: 0;
    box-shadow: none;

    &:dir(rtl) {
      --_spread: -18deg;
    }
    * {
      pointer-events: none;
    }
    table-card {
      position: absolute;
      inset: 0;
    }
    small {
      position: absolute;
      inset: auto -3px -8px;
      z-index: 1;
      width: fit-content;
      margin: auto;
      padding: 0 5px;
      border-radius: 9px;
      background: #0c1f19;
      font-size: 11px;
      font-weight: 600;
    }
  }
  /* The mark on the mat, or the rest of a pile. */
  .free,
  .piles .spot {
    container-type: size;

    &::before {
      content: '';
      position: absolute;
      inset: 0;
      box-sizing: border-box;
      width: min(100cqw, 100cqh / var(--_ratio, 1.4));
      height: min(100cqh, 140cqw);
      margin: auto;
      border: 1px solid #fff3;
      border-radius: var(--flipdeck-radius, 10% / 7%);
      background: #0002;
    }
  }
  .piles .thick::before {
    --_edge: calc(var(--_depth) * 1px);
    background: #d9dde3;
    box-shadow:
      calc(var(--_edge) / 2) calc(var(--_edge) / 2) #c3c8d2,
      var(--_edge) var(--_edge) #959cab,
      var(--_edge) var(--_edge) 3px 1px #0008;
  }
  /* A pile's name keeps its words whole. On a narrow pile it runs down the long side, clear of the count. */
  .spot small.label {
    inset: 0;
    height: fit-content;
    padding: 0;
    border-radius: 0;
    font-size: min(12px, 165cqw / var(--_letters));
    font-weight: 400;
    letter-spacing: -0.04em;

    @container (max-width: 48px) {
      inset: -2px 0 6px;
      font-size: min(10px, 155cqh / var(--_letters));
      line-height: 1.1;
      writing-mode: vertical-rl;
    }
  }
  .spot.free small {
    inset: 0;
    background: none;
  }
  /* Attached cards peep out above the card that they are attached to. */
  .field.spot table-card {
    top: calc(var(--_depth) * 9%);
    height: auto;
    margin: var(--_margin, 0);

    &:nth-last-of-type(2) {
      transform: translateY(-14%);
    }
    &:nth-last-of-type(3) {
      transform: translateY(-25%);
    }
    &:nth-last-of-type(4) {
      transform: translateY(-36%);
    }
  }
  .placing .free::before {
    border-color: #ffd83d99;
  }

  /* A card of the hand reaches under the next, and takes taps wherever it shows. */
  div.hand .spot:not(.free) {
    --_turn: calc((var(--_place) - var(--_count) / 2 + 0.5) / max(5, var(--_count)) * var(--_fan));
    outline: none;

    table-card,
    &::after {
      content: '';
      position: absolute;
      inset-block: 0 auto;
      inset-inline: 0 auto;
      width: calc(100% + 100% * var(--_overhang));
      height: auto;
      aspect-ratio: 5 / 7;
      transform: translateY(calc(var(--_turn) * var(--_turn) * 40% - var(--_lift, 0%)))
        rotate(calc(var(--_turn) * var(--_spread)));
    }
    &:last-child {
      --_shown: 1;
    }
    &:focus-visible {
      --_ring: 3px solid #fff;
    }
    /* On other cards, a transition would keep their flights on the main thread. */
    &.chosen table-card {
      --_lift: 12%;

      @media (prefers-reduced-motion: no-preference) {
        transition: transform 0.2s;
      }
    }
  }
  .backs .spot {
    flex: 1;
    display: flex;
    justify-content: center;
    height: var(--_pile);
    max-height: min(64px, 11cqw);

    span {
      flex: 0 1 30px;
      min-width: 0;
    }
    span:last-of-type {
      flex: none;
    }
    table-card {
      position: relative;
      aspect-ratio: 5 / 7;
      rotate: calc((var(--_count) / 2 - var(--_place) - 0.5) * var(--_spread) / 6);
    }
  }

  .movable {
    touch-action: pinch-zoom;
  }
  /* A finger needs somewhere to scroll a crowded mat by. These cards can still be dragged off sideways. */
  @container (max-width: 480px) and (max-height: 740px) {
    .far .crowded .movable {
      touch-action: pan-y pinch-zoom;
    }
  }
  .chosen {
    --_ring: 3px solid #ffd83d;

    &:not(.hand) {
      z-index: 1;
    }
  }
  [pressed] table-card:last-of-type {
    scale: 0.94;
  }
  .spot[flying],
  .spot[dragged] {
    z-index: 2;
  }
  .spot[dragged] table-card:last-of-type {
    scale: 1.1;
    will-change: translate;
  }
`;
