import { css } from 'lit';

export const styles = css`
  :host {
    flex: 1;
    display: flex;
    justify-content: center;
    gap: 1em 2.5em;

    @container (aspect-ratio < 1) {
      flex-direction: column;
    }
  }
  :is(ol, ul) {
    padding: 0;
    list-style: none;
  }
  .winners {
    flex: 1 1 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.6em;
    min-width: 0;
    text-align: center;

    @container (aspect-ratio < 1) {
      flex-basis: auto;
    }
    h3 {
      font-size: min(2.6em, 7cqw, 7cqh);
      line-height: 1.15;
      overflow-wrap: anywhere;
    }
  }
  ol {
    display: grid;
    grid-template-areas: 'second first third';
    grid-template-columns: repeat(3, minmax(0, 11em));
    align-items: end;
    justify-content: center;
    gap: 0.5em;

    li {
      --_place: 1;
      --_medal: #ffc83d;
      grid-area: first;

      &:nth-child(2) {
        --_place: 2;
        --_medal: #d5dce8;
        grid-area: second;
      }
      &:nth-child(3) {
        --_place: 3;
        --_medal: #f0a268;
        grid-area: third;
      }
    }
  }
  .winner {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    margin-bottom: 0.3em;
    font-size: min(1.6em, 4.4cqw, 5cqh);
    font-weight: 700;
    line-height: 1.15;

    bdi {
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .animal {
      width: calc(min(17cqh, 20cqw) * (1.15 - 0.15 * var(--_place)));
      aspect-ratio: 1;
      margin-bottom: 0.2em;
    }
    @media not (prefers-reduced-motion) {
      animation: land 0.5s calc(1.1s - 0.3s * var(--_place)) cubic-bezier(0.3, 1.6, 0.6, 1)
        backwards;
    }
  }
  .step {
    display: grid;
    align-content: center;
    min-height: calc(min(6cqh, 6cqw) * (5 - var(--_place)));
    border: 1px solid #0000;
    border-radius: 1.2em 1.2em 0.4em 0.4em;
    background: var(--_medal);
    color: #14183d;
    font-variant-numeric: tabular-nums;

    b {
      font-size: min(3em, 7cqmin);
      font-weight: 800;
      line-height: 1.1;
    }
    small {
      font-size: min(1.1em, 4cqmin);
      font-weight: 600;
    }
  }
  section {
    flex: 0 0 38%;
    align-self: center;
    min-width: 0;
    padding: min(1.4em, 3cqmin) min(1.6em, 4cqmin);
    border: 1px solid #0000;
    border-radius: 24px;
    background: var(--_fill);

    h3 {
      font-size: min(1.4em, 5cqmin);
    }
    @container (aspect-ratio < 1) {
      flex: none;
      align-self: stretch;
    }
  }
  ul li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 1em;
    margin-top: min(1em, 2cqh);

    p {
      grid-column: 1 / -1;
      font-size: clamp(0.9em, 3.4cqmin, 1.35em);
      font-weight: 600;
      overflow-wrap: anywhere;

      span + span::before {
        content: '·';
        margin-inline-start: 0.3em;
        color: var(--_muted);
      }
    }
    :is(img, .icon) {
      width: 1.6em;
      height: 1.6em;
      object-fit: contain;
      vertical-align: middle;
    }
    small {
      color: var(--_muted);
      font-size: 0.85em;
      font-variant-numeric: tabular-nums;
    }
  }
  i {
    width: calc(100% * var(--_share));
    border: 0.25em solid #ff6a52;
    border-radius: 1em;
  }
  @keyframes land {
    from {
      opacity: 0;
      translate: 0 -1.5em;
    }
  }
`;
