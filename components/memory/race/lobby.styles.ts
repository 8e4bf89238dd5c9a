import { css } from 'lit';

export const styles = css`
  :host {
    flex: 1;
    display: flex;
    min-height: 0;
  }
  .sheet {
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 25em;
    max-height: 100%;
    margin: auto;
    overflow: hidden auto;
    border-radius: 32px;
    outline: none;
    overflow-wrap: anywhere;
    text-align: center;

    @container (max-height: 460px) and (min-width: 560px) {
      &:has(.head) {
        flex-direction: row;
        max-width: 40em;

        > * {
          flex: 1;
        }
      }
    }
  }
  .head,
  .body {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: min(12px, 2cqh);
    padding: min(28px, 3.5cqh) min(24px, 6cqw);
  }
  .head {
    align-items: center;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .deck {
    display: flex;
    align-items: center;
    gap: 8px;
    font-weight: 600;

    flipdeck-logo {
      flex: none;
    }
  }
  .avatar {
    --_size: clamp(72px, 24cqh, 176px);
    width: var(--_size);
    height: var(--_size);
    margin-block: 8px;
    padding: calc(var(--_size) * 0.15);
    border-radius: 50%;
    background: #fff;
    box-shadow: 0 0 0 8px #fff3;
    animation: pop 0.4s;

    img {
      display: block;
      width: 100%;
      animation: wave 1s 0.4s 2;
    }
  }
  .nickname {
    font-size: min(2em, 9cqw);
    font-weight: 800;
    line-height: 1.1;
  }
  .team {
    padding: 4px 14px;
    border: 2px solid;
    border-radius: 99px;
    color: #fff;
    font-weight: 600;
  }
  .title {
    font-size: 1.25em;
    font-weight: 700;
  }
  .count {
    color: var(--_link);
    font-size: clamp(3em, 14cqh, 7em);
    font-weight: 800;
    line-height: 1;
    animation: pop 0.4s;
  }
  small {
    color: var(--_muted);
    font-size: 0.875em;
  }
  .button img {
    width: 32px;
  }
  @media (prefers-reduced-motion) {
    .avatar,
    .avatar img,
    .count {
      animation: none;
    }
  }
  @keyframes pop {
    from {
      scale: 0.3;
    }
    60% {
      scale: 1.12;
    }
  }
  @keyframes wave {
    25% {
      rotate: -10deg;
    }
    75% {
      rotate: 10deg;
    }
  }
`;
