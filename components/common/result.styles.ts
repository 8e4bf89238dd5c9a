import { css } from 'lit';

/** The dialog shows after `--_delay`: the last move is seen first, and a late tap cannot land on a button. */
export const styles = css`
  :host {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: 12px;
    border-radius: 24px;
    background: light-dark(#0005, #000a);
    animation: appear 0.2s var(--_delay) backwards;
  }
  :host([reopened]) {
    --_hops: 0;
    animation: none;
  }
  dialog {
    --_gap: min(14px, 1.8cqh);
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--_gap);
    width: 100%;
    max-width: 25em;
    min-height: 0;
    margin: auto;
    padding: 24px 24px 0;
    overflow: auto;
    /* What the keyboard moves to must not lie under the actions. */
    scroll-padding-bottom: 120px;
    border-radius: 32px;
    outline: none;
    box-shadow: 0 8px 40px #0003;
    color: inherit;
    text-align: center;
    overflow-wrap: anywhere;

    > * {
      flex: none;
    }
  }
  .head {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: calc(var(--_gap) * 0.6);
  }
  h2 {
    font-size: 1.25em;

    /* Clear of the button that closes the dialog. */
    &:first-child {
      padding-inline: 28px;
    }
  }
  [part='logo'] {
    height: min(3.5em, 8cqh);
    max-width: 55%;
  }
  .stars {
    font-size: min(3em, 8cqh, 12cqw);
  }
  .score {
    color: var(--_link);
    font-size: min(4em, 10cqh);
    font-weight: 800;
    line-height: 1;
  }
  .best {
    padding: 3px 12px;
    border-radius: 99px;
    background: var(--_fill);
    font-size: 0.8em;
    font-weight: 600;

    &.record {
      background: #64bb5c40;
    }
  }
  .message {
    color: var(--_link);
    font-weight: 600;
    white-space: pre-line;
  }
  .celebration p {
    display: flex;
    justify-content: center;
    gap: 6px;
  }
  i {
    width: min(5.5em, 20cqmin);
    aspect-ratio: 0.8;
    margin-block: 12px;
    padding: 6px;
    box-shadow: 0 4px 12px #0002;
    font-style: normal;
    animation: hop 0.6s calc(var(--_delay) + var(--_wait, 0.2s)) var(--_hops, 4);

    &.panel {
      border-radius: 16px;
    }
    &:nth-child(2) {
      --_wait: 0.35s;
    }
    &:nth-child(3) {
      --_wait: 0.5s;
    }
  }
  .figures {
    flex-wrap: wrap;
    align-items: start;
    column-gap: 14px;
  }
  .par {
    display: block;
  }
  .standings div {
    min-width: 0;

    dt {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
  /* They stay in sight while a long recap scrolls. */
  .actions {
    position: sticky;
    bottom: 0;
    order: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    padding-block: 6px 24px;
    background: var(--_surface);

    .button,
    ::slotted(*) {
      flex: 1 1 auto;
    }
    .button {
      gap: 4px;
      padding-inline: 14px;
    }
  }
  .close {
    position: absolute;
    inset-block-start: 8px;
    inset-inline-end: 8px;
    background: none;
  }

  /* The missed pairs come before the show, so the stars stand beside the score. */
  @container (max-height: 700px) {
    dialog:has([missed]) {
      --_gap: 6px;
      padding: 12px 12px 0;

      .head {
        flex-flow: row wrap;
        column-gap: 10px;
      }
      h2 {
        order: -1;
        width: 100%;
        padding-inline: 36px;
        font-size: 1.125em;
      }
      [part='logo'] {
        height: 28px;
      }
      .stars {
        font-size: 26px;
      }
      .score {
        font-size: 2em;
      }
      .message {
        width: 100%;
        font-size: 0.875em;
      }
      .celebration {
        display: flex;
        align-items: center;
        gap: 10px;

        i {
          width: 36px;
          margin-block: 4px;
          padding: 2px;
          border-radius: 8px;
        }
      }
      .figures dd {
        font-size: 1em;
      }
      .actions {
        padding-bottom: 12px;
      }
      .close {
        inset-block-start: 4px;
        inset-inline-end: 4px;
      }

      .par {
        display: none;
      }
    }
  }
  @container (max-height: 500px) {
    dialog:has([missed]) > :not(.head, [missed], .actions, .standings, memory-receipt) {
      order: 1;
    }
  }
  /* The status bar has the same figures. */
  @container (max-height: 400px) {
    dialog:has([missed]) > .figures:not(.standings) {
      display: none;
    }
  }
  @media (prefers-reduced-motion) {
    i {
      animation: none;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
      pointer-events: none;
    }
  }
  @keyframes hop {
    50% {
      transform: translateY(-12px) rotate(6deg);
    }
  }
`;
