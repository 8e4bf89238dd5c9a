import { css } from 'lit';

export const cardStyles = css`
  @media not (prefers-reduced-motion) {
    [part~='matched'] {
      animation: bounce 0.35s 0.15s;
    }
  }
  @media (prefers-reduced-motion) {
    @starting-style {
      [part='front'] {
        opacity: 0;
      }
    }
  }
  @keyframes bounce {
    40% {
      scale: 1.08;
    }
  }
  .icon {
    position: absolute;
    top: -4px;
    inset-inline-end: -4px;
    width: clamp(16px, var(--_side) * 0.24, 28px);
    border-radius: 50%;
    background: #3a9631;
    color: #fff;
    stroke-width: 2.5;
  }
  [part~='wrong'] .icon {
    background: #e84026;
  }
  [part='back'] img {
    object-fit: cover;
  }
  b {
    position: absolute;
    inset: 0;
    width: 1.9em;
    height: 1.9em;
    margin: auto;
    border-radius: 50%;
    background: #fff;
    color: #191919;
    font-size: calc(var(--_side) * 0.32);
    line-height: 1.9;
  }
  .picture flipdeck-face {
    color-scheme: light;
    color: var(--_text);
  }
`;

export const boardStyles = css`
  /* The gauge's text. Each new font takes a while, which a board's first frame can do without. */
  i::before,
  i::after {
    content: 'Flipdeck';
    font-style: normal;
    font-weight: 500;
  }
  .turned {
    flex-direction: column;
    height: calc(var(--_column) + 8px);
  }
  /* Among cards that are all up, only the chosen ones stand out, and the found ones step back. */
  .playing.face-up {
    [state='up']:not([badge], [wrong]) {
      border-color: var(--_line);
    }
    [state='matched']::part(front) {
      background: color-mix(in srgb, #64bb5c 22%, var(--_front));
    }
  }
  :host([removes]) [state='matched'] {
    border-radius: var(--_corner);
    background: var(--_fill);

    &::part(card) {
      visibility: hidden;
      scale: 0;
      transition:
        var(--_turn),
        scale 0.2s 0.6s,
        visibility 0s 0.8s;
    }
  }
  /* No script lays the cards out for paper, so they shrink to fit as they lie. */
  @media print {
    .table {
      position: relative;
      container-type: size;
    }
    .cards {
      position: absolute;
      top: 50%;
      left: 50%;
      /* The usual gap follows the board's size, and a wider one would push a card out of each row. */
      gap: var(--flipdeck-gap, 4px);
      translate: -50% -50%;
      /* Each of these divides one length by another. */
      scale: min(1, tan(atan2(100cqw, var(--_row))), tan(atan2(100cqh, var(--_column) + 8px)));
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
  }
`;

export const gameStyles = css`
  :host(:fullscreen) {
    background: light-dark(#f1f3f5, #000);

    [part='game'] {
      padding: 2vmin;
      font-size: max(1rem, 2.2vmin);
    }
    [part='result'] {
      border-radius: 0;
    }
  }
`;
