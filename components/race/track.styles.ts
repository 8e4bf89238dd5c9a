import { css } from 'lit';

export const styles = css`
  :host {
    flex: 1;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.5em;
    min-height: 0;
  }
  h3 {
    font-size: min(3.5em, 9cqw);
    text-align: center;
  }
  ol {
    --_size: min(3.9em, 9cqh, 11cqw);
    /* Which way the lanes run. */
    --_forward: 1;
    flex: 1 1 0;
    display: grid;
    grid-auto-rows: minmax(var(--_size), 5.2em);
    align-content: start;
    min-height: 0;
    padding: 0;
    list-style: none;

    &:dir(rtl) {
      --_forward: -1;
    }
  }
  li {
    display: grid;
    grid-template-columns: min(11em, 24cqw) minmax(0, 1fr) min(3.6em, 10cqw);
    align-items: center;
    gap: min(1em, 2cqw);

    &:first-child {
      --_from: #317af7;
      --_to: #64bb5c;
    }
  }
  .name {
    overflow: hidden;
    font-size: min(1.7em, max(1em, 2.8cqw), 5cqh);
    font-weight: 700;
    line-height: 1.15;

    bdi {
      display: -webkit-box;
      width: fit-content;
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
    }
  }
  small {
    color: var(--_muted);
    font-size: max(11px, 0.55em);
    font-weight: 400;
  }
  b {
    font-size: min(1.9em, 5cqw, 7cqh);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .lane {
    position: relative;
    height: var(--_size);
  }
  .bar {
    position: absolute;
    inset: 6% 0;
    overflow: clip;
    border: 1px solid #0000;
    border-radius: 9em;
    background: #ffffff14;
  }
  /* These two span the lane and slide along it, so that the page lays nothing out while they move. */
  .bar::before,
  .runner {
    position: absolute;
    inset: 0;
    translate: calc(var(--_forward) * (var(--_share) - 1) * (100% - var(--_size)));

    @media not (prefers-reduced-motion) {
      transition: translate 0.4s ease-out;
    }
  }
  .bar::before {
    content: '';
    border-radius: inherit;
    background: linear-gradient(
      calc(var(--_forward) * 90deg),
      var(--_team, var(--_from, var(--_accent))),
      var(--_team, var(--_to, color-mix(in srgb, var(--_accent) 25%, #a56eff)))
    );

    @media (forced-colors: active) {
      background: Highlight;
    }
  }
  .runner {
    display: flex;
    justify-content: end;
    pointer-events: none;

    /* On a disc, since an animal may have its lane's colour. */
    span {
      display: flex;
      width: var(--_size);
      padding: calc(0.09 * var(--_size));
      border-radius: 50%;
      background: #14183d;
      box-shadow: inset 0 0 0 2px #fff9;
    }
    .animal {
      width: 100%;
    }
  }
`;
