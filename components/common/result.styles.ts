import { css } from 'lit';

export const styles = css`
  :host {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    padding: 12px;
    border-radius: 24px;
    background: light-dark(#0003, #0008);
    backdrop-filter: blur(6px);
    /* The last pair is seen first, and a late tap cannot land on a button. */
    animation: appear 0.2s 0.5s backwards;
  }
  dialog {
    position: static;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px 24px;
    width: 100%;
    max-width: 400px;
    max-height: 100%;
    margin: auto;
    padding: min(24px, 4cqh) 24px;
    overflow: auto;
    border-radius: 32px;
    outline: none;
    color: inherit;
    text-align: center;

    > div {
      flex: 1 1 100%;
      display: grid;
      gap: min(10px, 1.5cqh);
    }
  }
  h2 {
    font-size: 1.25em;
  }
  .stars,
  .celebration p {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 6px;
  }
  i {
    font-style: normal;
    animation: hop 0.6s var(--_wait, 0.7s) var(--_hops, 1);

    &:nth-child(2) {
      --_wait: 0.85s;
      --_star: 60px;
    }
    &:nth-child(3) {
      --_wait: 1s;
    }
    .icon {
      display: block;
      width: min(var(--_star, 44px), 11cqh);
      fill: currentColor;
      color: #fcc934;
    }
    &.dim .icon {
      fill: none;
      color: var(--_muted);
      stroke-width: 0.7;
    }
    &.panel {
      width: min(88px, 22cqmin);
      aspect-ratio: 0.8;
      margin-block: 12px;
      padding: 6px;
      border-radius: 16px;
      box-shadow: 0 4px 12px #0002;
    }
  }
  .celebration {
    --_hops: 6;
  }
  .score {
    color: var(--_link);
    font-size: min(4em, 13cqh);
    font-weight: 800;
    line-height: 1;
  }
  .best {
    justify-self: center;
    padding: 3px 12px;
    border-radius: 99px;
    background: var(--_fill);
    font-size: 0.8em;
    font-weight: 600;

    &.record {
      background: #64bb5c40;
    }
  }
  .figures {
    flex-wrap: wrap;
    column-gap: 14px;
    margin-bottom: 6px;
  }
  .standings div {
    min-width: 0;

    dt {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
  h2,
  .note {
    overflow-wrap: anywhere;
  }

  @container (max-height: 440px) and (min-width: 400px) {
    dialog {
      gap: 12px;
      padding-inline: 16px;

      > div {
        flex-basis: 0;

        &:last-child {
          flex-basis: 60px;
        }
      }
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
