import { css } from 'lit';

/**
 * Whatever holds a card may set `--_ratio`, its least height over its width, `--_ring`, its outline, and
 * `--_shown`, how much of its width the next card leaves in sight.
 *
 * Nothing in an upright card is positioned, transformed or able to scroll. Each of those is a layer, and
 * a browser goes through all layers for every touch and every frame.
 */
export const styles = css`
  :host {
    position: relative;
    display: grid;
    place-content: center;
    height: 100%;
    container-type: size;
    pointer-events: none;
  }
  [part='card'] {
    --_tall: min(100cqh, 140cqw);
    --_width: min(100cqw, 100cqh / var(--_ratio, 1.4));
    display: grid;
    grid-template: 100% / 100%;
    width: var(--_width);
    height: var(--_tall);
    border-radius: var(--flipdeck-radius, calc(var(--_tall) * 0.08));
    outline: var(--_ring, none);
    outline-offset: 1px;
    box-shadow: 0 1px 4px #000b;
    transition: rotate 0.2s;

    &.sideways {
      --_tall: 100cqmin;
      --_width: calc(100cqmin / var(--_ratio, 1.4));
      rotate: 90deg;
    }
    @media (prefers-reduced-motion) {
      transition: none;
    }
    > * {
      grid-area: 1 / 1;
      overflow: clip;
      border: calc(var(--_width) * 0.04) solid #fff;
      border-radius: inherit;
    }
    > :has(img),
    > .whole {
      border: 0;
    }
  }
  [part='back'] {
    background: var(--flipdeck-back, repeating-linear-gradient(45deg, #0005 0 5%, #0003 0 10%))
      var(--_brand);

    @media (forced-colors) {
      border: 6px double;
    }
  }
  flipdeck-face {
    contain: none;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  .front {
    display: flex;
    flex-direction: column;
    /* Cards are paper in a dark scheme too. Without a surface of the page's, the mix is invalid. */
    --_paper: var(--flipdeck-surface, #fff);
    --_print: color-mix(in srgb, var(--flipdeck-surface) 0%, var(--_text));
    background: var(--_paper);
    color: var(--_print, light-dark(var(--_text), #111));
    line-height: 1.1;
    text-align: center;
  }
  /* A player sees their own face-down card through its back. */
  [part='back'] + .front {
    opacity: 0.92;
    scale: 0.75;
  }
  .named {
    --_paint: hsl(var(--_hue) 75% 55%);
    background: color-mix(in srgb, var(--_paint) 22%, var(--_paper));

    b {
      flex: none;
      width: calc(100% * var(--_shown, 1));
      padding-block: 6% 4%;
      overflow: clip;
      font-size: max(8px, var(--_width) * min(0.15, 1.65 * var(--_shown, 1) / var(--_letters)));
      font-weight: 500;
      letter-spacing: -0.03em;

      @container (min-width: 130px) and (min-height: 180px) {
        font-size: calc(var(--_width) * min(0.11, 1.3 / var(--_letters)));
        font-weight: 700;
      }
    }
    /* The picture gives way to a long name. */
    > :last-child {
      flex: 1 1 0;
      min-height: 0;
      margin: 0 7% 7%;
    }
    span {
      display: grid;
      place-content: center;
      overflow: clip;
      border-radius: 10%;
      background: linear-gradient(160deg, #fff2, #0004) hsl(var(--_hue) 55% 27%);
      color: #fff;
      font:
        calc(var(--_tall) * 0.32) / 0 Georgia,
        serif;
    }
  }
  .token .front {
    border-color: #ffe9a0;
  }
  .playing {
    background: #fff;
    color: #111;
    font-size: calc(var(--_width) * 0.3);
    line-height: 0.9;

    b {
      align-self: start;
      padding: 6% 4%;
    }
    span {
      flex: 1 1 0;
      display: flex;
      align-items: end;
      align-self: end;
      min-height: 0;
      margin: 0 8% 11%;
      font-size: 2em;
    }
  }
  .red {
    color: #c9211e;
  }
  .counters {
    position: absolute;
    inset: auto max(-3px, 50% - 42cqh) max(0px, 50% - 70cqw) auto;
    min-width: 1.5em;
    padding: 0 0.3em;
    border: 1px solid #0008;
    border-radius: 1em;
    background: #ffd83d;
    color: #000;
    font-size: clamp(11px, 18cqmin, 15px);
  }
`;
