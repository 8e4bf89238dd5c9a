import { css } from 'lit';

export const styles = css`
  .door {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8em min(3em, 4cqw);

    > div {
      display: grid;
      min-width: 0;
    }
    @container (aspect-ratio < 1) {
      flex-direction: column;
      text-align: center;
    }
  }
  [part='code'] {
    flex: none;
    width: min(30cqw, 45cqh);
    border-radius: 1em;

    svg {
      display: block;
      border-radius: inherit;
    }
    @container (aspect-ratio < 1) {
      width: min(60cqw, 28cqh);
    }
  }
  .how,
  .number > span,
  .nobody {
    color: var(--_muted);
    font-size: min(1.6em, max(1em, 2.6cqw), 5cqh);
  }
  :is(.how, .late) .icon {
    width: 1.2em;
    margin-inline-end: 0.3em;
    vertical-align: -0.2em;
  }
  .address {
    font-size: min(2.8em, 6cqw, 7cqh);
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .number {
    margin-top: min(1.2em, 2cqh);

    > span {
      display: block;
    }
    .pin {
      font-size: min(8.4em, 13cqw, 18cqh);
      line-height: 1;
    }
  }
  .pin {
    color: var(--_text);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    white-space: nowrap;

    span {
      margin-right: 0.25em;
    }
  }
  .caution {
    /* It takes the width of the PIN, and adds none. */
    width: 0;
    min-width: 100%;
    margin-top: 0.4em;
    color: #ffd479;
    font-size: max(13px, 0.8em);
  }
  .scene race-roster {
    flex: 1 1 0;
    min-height: 56px;
  }
  .nobody {
    margin: auto;
    text-align: center;
  }
  .late {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.8em;
    color: var(--_muted);
    font-size: clamp(0.875em, 1.7cqw, 1.1em);
    overflow-wrap: anywhere;

    .icon {
      align-self: center;
      margin-inline-end: -0.5em;
    }
    .pin {
      font-size: 1.9em;
    }
    @container (width < 700px) {
      order: 1;
      flex-basis: 100%;
      justify-content: center;
    }
  }
`;
