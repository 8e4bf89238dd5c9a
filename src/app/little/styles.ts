import { css } from 'lit';
import { shared } from '../styles.js';

const toys = css`
  :host {
    --_paper: light-dark(#fff3d6, #1f1a2e);
    --_tile: light-dark(#fff, #3a3352);
    --_toy: clamp(56px, 10vmin, 80px);
    --_shadow: 0 4px 14px light-dark(#7a5a1a26, #0006);
  }
  img {
    display: block;
    pointer-events: none;
  }
  /* What a child presses. Forced colours show its border. */
  .toy {
    display: grid;
    place-items: center;
    flex: none;
    border: 1px solid #0000;
    border-radius: 50%;
    background: var(--_tile);
    color: inherit;
    box-shadow: var(--_shadow);

    &[pressed] {
      scale: 0.93;
    }
    @media (prefers-reduced-motion: no-preference) {
      transition: scale 0.1s;
    }
  }
  .go {
    background: #35892d;
    color: #fff;

    .icon {
      width: 56%;
      fill: currentColor;
    }
  }
  .blank {
    display: block;
    aspect-ratio: 1;
    border: 2px dashed light-dark(#0003, #fff4);
    border-radius: 50%;
  }
`;

/** What each part of Little ones starts from. */
export const littleStyles = [shared, toys];
