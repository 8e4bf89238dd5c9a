import { css } from 'lit';

export const styles = css`
  :host {
    --_page: 1000px;
  }
  /* Only a long word for Join on a small phone takes a second row. */
  .page > .bar {
    flex-wrap: wrap;
    justify-content: end;
    column-gap: min(8px, 1.5cqw);

    h1 {
      flex: 1 0 auto;
      font-size: min(1.875rem, 8cqw);
    }
  }
  .join.button {
    background: var(--_surface);
    padding-inline: min(16px, 3.5cqw);
    font-size: 0.9375rem;
  }
  .new {
    gap: 2px;
    padding-inline: 10px 16px;
    /* In a wordier language it takes two lines. */
    font-size: 0.9375rem;
    line-height: 1.1;

    @container (max-width: 30rem) {
      padding-inline: 9px;

      span {
        display: none;
      }
    }
  }
  .hero {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: clamp(140px, 24vh, 14cqw + 50px);
    padding: 16px clamp(20px, 5cqw, 48px);
    border: 1px solid #0000;
    border-radius: 24px;
    background: linear-gradient(120deg, #0a59f7, #6d3df0) border-box;
    color: #fff;

    p {
      font-size: clamp(0.8125rem, 2cqw, 1rem);
      overflow-wrap: anywhere;
    }
    h2 {
      margin-block: 2px 12px;
      font-size: clamp(1.25rem, 4cqw, 2rem);
      line-height: 1.15;
    }
    .button {
      min-width: 112px;
      background: #fff;
      color: #0846cf;
      outline-color: #fff;

      /* The whole panel is the link's target. */
      &::after {
        content: '';
        position: absolute;
        inset: 0;
      }
      /* A filter would shrink that target back to the button. */
      &:active {
        filter: none;
        background: #dde7fd;
      }
    }
    img {
      flex: none;
      width: min(26cqw, 26vh, 140px);
      aspect-ratio: 1;
    }
    &.calm {
      background: #0036a3;
    }
  }
  .resume {
    position: relative;
    display: flex;
    align-items: center;
    gap: 12px;
    padding-block: 10px;
    padding-inline: 12px 6px;

    div {
      flex: 1;
      min-width: 0;
      overflow-wrap: anywhere;
    }
    a {
      font-weight: 700;

      /* The whole row is the link's target. */
      &::after {
        content: '';
        position: absolute;
        inset: 0;
      }
    }
    .main.round {
      color: var(--_on-accent);

      .icon {
        fill: currentColor;
      }
    }
    button.button {
      position: relative;
      border-color: #0000;
      background: none;
    }
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    margin-block: -2px -10px;
    padding-inline-start: 4px;

    a {
      display: flex;
      align-items: center;
      min-height: 44px;
      padding-inline: 8px;
      border-radius: 22px;
      color: var(--_link);
      font-size: 0.875rem;
      font-weight: 600;
    }
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px 12px;
    padding-inline-start: 8px;

    a {
      text-decoration: underline;
    }
  }
  /* It floats, since it comes at no tap of the user's, and must move nothing under a finger. */
  .toast {
    position: fixed;
    inset: auto var(--_inset) calc(var(--_bottom) + 12px);
    pointer-events: none;

    p {
      width: fit-content;
      margin: auto;
      padding: 12px 20px;
      border-radius: 22px;
      background: var(--_surface);
      box-shadow: 0 2px 16px #0003;
      font-size: 0.875rem;
      animation: pass 6s both;
    }
  }
  @keyframes pass {
    0%,
    100% {
      opacity: 0;
    }
    4%,
    96% {
      opacity: 1;
    }
  }
`;
