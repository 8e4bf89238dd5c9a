import { css } from 'lit';

/** Where the parts of each side lie. The container is the whole game, as for the table around it. */
export const styles = css`
  :host {
    display: block;
    --_gap: var(--flipdeck-gap, clamp(3px, 1.1cqmin, 10px));
    --_pile: clamp(40px, 8cqh, 72px);
    --_hand: clamp(72px, 15cqh, 30cqw);
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .sides {
    position: relative;
    display: grid;
    grid-template:
      'far-player far-hand far-piles' auto
      'far-field far-field far-field' minmax(0, var(--_far))
      'field field field' minmax(0, var(--_near))
      'player player piles' auto
      'hand hand hand' auto / minmax(0, auto) minmax(0, 1fr) auto;
    gap: var(--_gap);
    height: 100%;
  }
  .one {
    --_pile: clamp(40px, min(10cqh, 15cqw), 96px);
  }
  section {
    display: contents;
  }
  section > div {
    display: flex;
    min-width: 0;
    min-height: 0;
    --_across: var(--_upright);
  }
  .player {
    grid-area: player;
    place-self: center start;
  }
  .piles {
    grid-area: piles;
    align-items: center;
    justify-content: end;
    gap: calc(var(--_gap) + 2px);
    padding: 0 3px 6px;

    .spot {
      width: calc(var(--_pile) / 1.3);
      height: var(--_pile);
    }
  }
  div.field {
    grid-area: field;
    flex-wrap: wrap;
    gap: var(--_gap);
    align-self: center;
    height: 100%;
    max-height: 90cqw;

    .spot {
      width: calc((99.9% + var(--_gap)) / var(--_across) - var(--_gap));
    }
  }
  /* A spot is the strip of its card that shows, so spots never overlap. */
  div.hand {
    --_rows: var(--_rows-upright);
    --_fan: max(0, 2 - var(--_rows));
    --_band: clamp(24px, 3.8cqh, 34px);
    --_shown: 0.66;
    grid-area: hand;
    flex-wrap: wrap;
    align-content: start;
    justify-self: center;
    width: min(96%, var(--_hand) * 0.46 * (var(--_across) + 0.52));
    height: calc(var(--_hand) + (var(--_rows) - 1) * var(--_band));
    margin-top: 4px;
    direction: ltr;

    .spot {
      width: calc(100% / (var(--_across) + 0.52));
      height: max(var(--_band), var(--_hand) * var(--_fan));
    }
    .spot:only-child {
      --_shown: 1;
    }
    .free {
      width: 100%;
    }
  }
  .far {
    .player {
      grid-area: far-player;
    }
    .piles {
      grid-area: far-piles;
    }
    /* The first rows face each other. */
    div.field {
      grid-area: far-field;
      flex-wrap: wrap-reverse;
      padding-bottom: var(--_gap);
      border-bottom: 1px solid #fff3;
    }
  }
  .backs {
    grid-area: far-hand;
  }

  @container (min-aspect-ratio: 1.15) {
    :host {
      --_hand: clamp(72px, 20cqh, 180px);
    }
    .sides {
      --_pile: clamp(40px, min(12cqh, 7cqw), 96px);
      grid-template:
        'far-player far-hand .' auto
        'far-piles far-field .' minmax(0, var(--_far))
        '. field piles' minmax(0, var(--_near))
        'player hand hand' auto / minmax(136px, 1fr) minmax(0, 4.6fr) minmax(136px, 1fr);
    }
    section > div {
      --_across: var(--_wide);
    }
    div.hand {
      --_rows: var(--_rows-wide);
      grid-column: 2;
    }
    .player {
      align-self: end;
    }
    .piles {
      flex-wrap: wrap;
      place-content: center;
    }
  }
  /* A phone on its side has the two sides beside each other. */
  @container (min-aspect-ratio: 1.15) and (max-height: 480px) {
    :host {
      --_hand: clamp(64px, 24cqh, 96px);
    }
    .two {
      --_pile: 42px;
      grid-template:
        'far-player far-hand far-piles player piles' auto
        'far-field far-field far-field field field' minmax(0, 1fr)
        '. . hand hand hand' auto / minmax(0, auto) minmax(24px, 1fr) auto minmax(0, 2fr) auto;

      div.field {
        --_across: var(--_upright);
      }
      .piles {
        flex-wrap: nowrap;
      }
      div.hand {
        grid-column: hand;
      }
    }
    .one {
      grid-template:
        'player field piles' minmax(0, 1fr)
        '. hand hand' auto / 136px minmax(0, 1fr) 96px;

      .player {
        align-self: start;
      }
      div.hand {
        grid-column: hand;
        justify-self: end;
      }
    }
    .far div.field {
      flex-wrap: wrap;
      padding-block: 0;
      padding-inline-end: var(--_gap);
      border: 0;
      border-inline-end: 1px solid #fff3;
    }
  }
`;
