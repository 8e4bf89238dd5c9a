import { css } from 'lit';

export const styles = css`
  :host {
    --_page: 480px;
    position: relative;
    display: block;
    min-height: 100%;
  }
  .feat {
    --_muted: #fff9;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 4px;
    padding: clamp(12px, 3.5dvh, 32px) 16px;
    border: 1px solid #0000;
    border-radius: 24px;
    outline: none;
    background: linear-gradient(135deg, #0a59f7, #6d3ff0) border-box;
    color: #fff;
    text-align: center;

    img {
      width: clamp(56px, 24dvh - 80px, 132px);
      aspect-ratio: 1;
    }
    h2 {
      font-size: 1.5rem;
    }
    flipdeck-stars {
      font-size: clamp(32px, 6dvh, 48px);
    }
    p {
      font-size: 1.125rem;
      font-weight: 600;
    }
  }
  .streak {
    padding: 14px 16px;
    text-align: center;

    ul {
      display: grid;
      grid-template-columns: repeat(7, 1fr);
      gap: 4px;
      margin-top: 10px;
    }
    li {
      position: relative;
      display: grid;
      justify-items: center;
      gap: 2px;
    }
    i {
      display: grid;
      place-items: center;
      width: min(100%, 36px);
      aspect-ratio: 1;
      border: 1px solid #0000;
      border-radius: 50%;
      background: var(--_fill);
    }
    .done i {
      background: #3a9631;
      color: #fff;
    }
  }
  .foot {
    display: grid;
    align-content: start;
    gap: 8px;
    text-align: center;

    .button:not(.main) {
      background: var(--_surface);
    }
  }
  textarea {
    padding: 12px 16px;
    border: 1px solid var(--_line);
    border-radius: 16px;
    background: var(--_surface);
    color: inherit;
    font: inherit;
    resize: none;
    field-sizing: content;
  }
  @media (min-width: 640px) and (max-height: 520px) {
    :host {
      --_page: 820px;
    }
    .page {
      grid-template-columns: 1fr 1fr;
    }
    .bar,
    .notice {
      grid-column: 1 / -1;
    }
    .feat {
      grid-row: span 2;

      img {
        width: 88px;
      }
    }
  }
`;
