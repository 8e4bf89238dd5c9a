import { css } from 'lit';

export const styles = css`
  /* A projector is dark in either scheme. Any accent tints it, and none makes it too light for white text. */
  [part='game'] {
    --_tall: max(62.5cqw, 620px);
    --_text: #fff;
    --_muted: #ffffffc7;
    --_surface: color-mix(in srgb, var(--_accent) 14%, #161736);
    --_under: var(--_surface);
    --_fill: #ffffff1f;
    gap: 0;
    /* It clips nothing, since all that moves within rounded corners is drawn twice in each frame. */
    border-radius: 24px;
    background: linear-gradient(135deg, #0000, color-mix(in srgb, var(--_accent) 6%, #271260))
      color-mix(in srgb, var(--_accent) 12%, #0b1a40);
    color: var(--_text);
    color-scheme: dark;

    :host(:fullscreen) & {
      border-radius: 0;
    }
  }
  /* All within is in em, and so grows with the screen. */
  [part='stage'] {
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: min(1em, 2cqh);
    min-height: 0;
    padding: min(1.5em, 3cqh) min(2.2em, 3.5cqw);
    font-size: max(1em, min(1.6cqw, 2.6cqh));

    .button {
      min-height: max(44px, 2.5em);
      padding-inline: min(1.2em, 4cqw);
      background: var(--_fill);
      color: inherit;

      &.round {
        width: max(44px, 2.5em);
        padding: 0;
        border-color: #0000;
      }
      &.main {
        padding-inline: min(2em, 6cqw);
        background: var(--_accent);
        color: var(--_on-accent);
      }
      .icon {
        width: max(24px, 1.3em);
      }
    }
  }
  .top {
    display: flex;
    align-items: center;
    gap: 0.2em min(0.9em, 2cqw);

    @container (width < 700px) {
      flex-wrap: wrap;
    }
  }
  [part='title'] {
    flex: 1 1 0;
    min-width: 15%;
    overflow: hidden;
    font-size: clamp(1.15em, min(3cqw, 6cqh), 1.9em);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part='clock'] {
    padding: 0.1em 0.55em;
    border: 1px solid #0000;
    border-radius: 9em;
    background: var(--_fill);
    font-size: clamp(1.25em, min(3.4cqw, 6cqh), 2.1em);
    font-variant-numeric: tabular-nums;

    &.urgent {
      background: #c9301c;
    }
  }
  .scene {
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: min(1em, 2cqh);
    min-height: 0;
    overflow: hidden auto;
    outline-width: 2px;
    scrollbar-width: thin;

    /* It only holds the focus then, and a ring would frame the whole round. */
    &[tabindex='-1'] {
      outline: none;
    }
  }
  .countdown {
    display: grid;
    min-height: 0;
    margin: auto;
    /* Each number lands from a larger size, which would make a scroll bar come and go. */
    contain: layout;
    font-size: min(3em, 8cqmin);
    font-weight: 700;
    text-align: center;

    b {
      font-size: 45cqmin;
      line-height: 1;

      @media not (prefers-reduced-motion) {
        animation: count 0.4s ease-out;
      }
    }
  }
  .team {
    align-self: center;
    padding: 0.3em 1.2em;
    border: 1px solid #0000;
    border-radius: 9em;
    background: var(--_team);
    font-size: clamp(1em, 4cqmin, 1.5em);
    font-weight: 700;
    text-align: center;
  }
  .bottom,
  [part='controls'],
  [part='progress'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }
  .bottom {
    justify-content: end;
    column-gap: 1.2em;
  }
  [part='controls'] {
    justify-content: end;

    .button[aria-pressed='true'] {
      background: #fff;
      color: #14183d;

      @media (forced-colors: active) {
        border: 3px solid Highlight;
      }
    }
    /* A tap that was meant for End, just as the round ended, must not begin another. */
    .ended {
      animation: unready 1s;
    }
    @container (width < 560px) {
      flex-basis: 100%;

      .button:not(.round) {
        flex: 1 1 auto;
      }
    }
  }
  [part='progress'] {
    flex: 1000 1 18em;
    gap: 0.2em 0.8em;
    font-size: clamp(1em, 2cqw, 1.25em);
    font-variant-numeric: tabular-nums;

    i {
      flex: 1 1 8em;
      height: 0.8em;
      overflow: clip;
      border: 1px solid #0000;
      border-radius: 1em;
      background: var(--_fill);

      &::before {
        content: '';
        display: block;
        height: 100%;
        background: #64bb5c;
        scale: var(--_share) 1;
        transform-origin: left;

        @media not (prefers-reduced-motion) {
          transition: scale 0.4s;
        }
        @media (forced-colors: active) {
          background: Highlight;
        }
      }
      &:dir(rtl)::before {
        transform-origin: right;
      }
    }
  }
  .warning {
    margin: 0 12px 12px;
    font-size: 1em;
  }
  @keyframes count {
    from {
      opacity: 0;
      scale: 1.4;
    }
  }
  @keyframes unready {
    from,
    to {
      pointer-events: none;
    }
  }
`;
