import { css } from 'lit';

/** Where the parts of each side lie. The container is the whole game, as for the table around it. */
export const styles = css`
  :host {
    display: grid;
    grid-template: 100% / 100%;
    min-height: 0;
    --_gap: var(--flipdeck-gap, clamp(3px, 1.1cqmin, 10px));
    --_pile: clamp(48px, 7.4cqh, 72px);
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
      'field field field' minmax(calc(var(--_slots) * 4.8px), var(--_near))
      'player player piles' auto
      'hand hand hand' auto / minmax(84px, auto) minmax(52px, 1fr) minmax(0, auto);
    gap: var(--_gap);
  }
  .one {
    --_pile: clamp(56px, min(10cqh, 15cqw), 96px);
  }
  section {
    display: contents;
    /* Were these inherited, each change would style every card anew. */
    --_near: 0;
    --_far: 0;
    --_slots: 0;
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
    place-self: center;
    width: min(100%, var(--_across) * max(18cqh, 90px));
    height: min(100%, var(--_count) / var(--_across) * min(24cqh + 20px, 140cqw / var(--_across)));

    .spot {
      width: calc((99.9% + var(--_gap)) / var(--_across) - var(--_gap));
    }
  }
  /* These cards may be square and lie closer, which leaves more room for their names. */
  .crowded {
    --_ratio: 1;
    --_gap: var(--flipdeck-gap, 0px);
    --_margin: 1px;
  }
  /* A spot is the strip of its card that shows, so spots never overlap. */
  div.hand {
    --_rows: var(--_rows-upright);
    --_fan: max(0, 2 - var(--_rows));
    --_band: clamp(24px, 3.6cqh, 34px);
    /* How much of a card lies under the next, as a share of what shows. */
    --_overhang: min(0.45, var(--_across) * 0.07);
    --_shown: calc(1 / (1 + var(--_overhang)));
    --_strips: calc(var(--_across) + var(--_overhang));
    grid-area: hand;
    flex-wrap: wrap;
    align-content: start;
    justify-self: center;
    width: min(97%, var(--_hand) / 1.45 * var(--_shown) * var(--_strips));
    height: calc(var(--_hand) + (var(--_rows) - 1) * var(--_band));
    margin-block: 4px;

    .spot {
      width: calc(100% / var(--_strips));
      height: max(var(--_band), var(--_hand) * var(--_fan));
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
    align-items: center;
  }

  @container (max-width: 480px) and (max-aspect-ratio: 1.15) {
    div.field {
      --_across: min(var(--_upright), 9);

      @container (max-width: 340px) {
        --_across: min(var(--_upright), 8);
      }
    }
  }
  @container (min-aspect-ratio: 1.15) {
    :host {
      --_hand: clamp(72px, 20cqh, 180px);
    }
    .sides {
      --_pile: clamp(40px, min(12cqh, 6.6cqw), 96px);
      grid-template:
        'far-player far-hand .' auto
        'far-piles far-field piles' minmax(0, var(--_far))
        'far-piles field piles' minmax(0, var(--_near))
        'player hand hand' auto / var(--_edge-column) minmax(0, 1fr) var(--_edge-column);
      --_edge-column: max(136px, var(--_pile) * 1.55 + 20px);
    }
    div.field,
    div.hand {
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
      align-content: end;
      row-gap: 14px;
    }
    .far .piles {
      flex-direction: row-reverse;
      flex-wrap: wrap-reverse;
      place-content: start;
      padding-top: 8px;
    }
  }
  /* A phone on its side has the two sides beside each other. */
  @container (min-aspect-ratio: 1.15) and (max-height: 480px) {
    :host {
      --_hand: clamp(64px, 23cqh, 96px);
    }
    div.hand {
      --_overhang: 0.1;
      /* The line lies beside it. */
      grid-column: hand;
      justify-self: end;
      max-width: 70%;
    }
    .two {
      --_pile: 42px;
      grid-template:
        'far-player far-hand far-piles player piles' auto
        'far-field far-field far-field field field' minmax(0, 1fr)
        'hand hand hand hand hand' auto / minmax(0, 3fr) minmax(0, 2fr) minmax(0, 5fr) minmax(
          0,
          5fr
        )
        minmax(0, 5fr);

      div.field {
        --_across: var(--_upright);
      }
      div.piles {
        flex-flow: row;
        padding-top: 0;
      }
    }
    .one {
      grid-template:
        'player field piles' minmax(0, 1fr)
        'hand hand hand' auto / 120px minmax(0, 1fr) 96px;

      .player {
        align-self: start;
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
