import { css } from 'lit';

export const styles = css`
  :host {
    /* It starts fast, and a frame and a half in, so that the first frame after a tap shows the face. */
    --_turn: transform var(--flipdeck-flip-duration, 0.3s) cubic-bezier(0.1, 0.9, 0.2, 1) -24ms;
    --_side: min(var(--_width, 96px), var(--_height, 128px));
    --_corner: var(--flipdeck-radius, calc(var(--_side) * 0.18));
    /* Handed down to the front. It is slow to work out, and a box that turns would do so at each step. */
    border-color: var(--_link);
    display: inline-block;
    width: var(--_width, 96px);
    height: var(--_height, 128px);
    /* The page scrolls, but two sliding fingers do not zoom it. */
    touch-action: pan-x pan-y;
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }
  button,
  span,
  img {
    display: block;
    width: 100%;
    height: 100%;
    border-color: inherit;
    border-radius: var(--_corner);
  }
  button {
    background: none;
    color: inherit;
    perspective: calc(var(--_width, 96px) * 5);

    /* The button takes every tap, so its target neither narrows in mid-flip nor has a picture menu. */
    * {
      pointer-events: none;
    }
  }
  [part~='card'] {
    position: relative;
    transition: var(--_turn);
  }
  [part~='matched'] {
    border-color: #64bb5c;
  }
  [part~='wrong'] {
    border-color: #e84026;
  }
  :host(:is([pressed], [pending])[state='down']) [part~='card'] {
    transform: rotateY(28deg);
  }
  :host(:not([state='down'])) [part~='card'] {
    transform: rotateY(180deg);
  }

  /* Only a card with a face pays for being three-dimensional. */
  .faced {
    transform-style: preserve-3d;

    > * {
      backface-visibility: hidden;
    }
  }
  /*
   * A page's opacity or filter flattens the card, whose front then counts as facing away. So while a
   * card turns up, its front is hidden only by the back, which lies a little nearer.
   */
  :host(:not([state='down'])) [part='front'] {
    backface-visibility: visible;
  }
  .faced [part='back'] {
    transform: translateZ(1px);
  }
  img {
    object-fit: contain;
  }
  p {
    display: grid;
    place-content: center;
    height: 100%;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  [part='front'] {
    position: absolute;
    inset: 0;
    padding: calc(var(--_side) * 0.05) 5%;
    border: 2px solid;
    border-color: inherit;
    background: var(--_front);
    transform: rotateY(180deg);
    --_front: var(--flipdeck-surface, var(--_surface));
  }
  /* Most art is drawn for a light page, and a black outline would vanish on a dark card. */
  .picture[part] {
    --_front: var(--flipdeck-surface, light-dark(#fff, #e3e5e8));

    p {
      font-size: calc(var(--_side) * 0.57);
    }
  }

  @media (prefers-reduced-motion) {
    [part] {
      transform: none !important;
      transition: opacity 0.2s;
    }
    :host([state='down']) [part='front'] {
      opacity: 0;
    }
    :host(:is([pressed], [pending])[state='down']) [part~='card'] {
      opacity: 0.7;
    }
  }
`;
