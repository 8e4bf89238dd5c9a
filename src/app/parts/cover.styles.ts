import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    align-items: center;
    justify-content: center;
    container-type: size;
  }
  div {
    display: grid;
    place-items: center;
    overflow: hidden;
    container-type: size;
    border-radius: 14cqh;
    background: #fff;
    color: #191919;
    box-shadow: 0 2px 10px #0002;
  }
  img,
  canvas {
    width: 100cqw;
    height: 100cqh;
    object-fit: cover;
  }
  .drawing img {
    object-fit: contain;
    scale: 0.74;
  }
  p {
    max-width: 92cqw;
    max-height: 92cqh;
    margin: 0;
    overflow: hidden;
    font-size: clamp(6px, 135cqw / var(--_letters), var(--_largest, 42cqh));
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    text-overflow: ellipsis;
  }
  .icon {
    width: 50cqmin;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  :host(:not([spread])) {
    background: light-dark(hsl(var(--_hue) 90% 91%), hsl(var(--_hue) 30% 22%));

    div {
      width: min(50cqh, 42cqw);
      aspect-ratio: 0.78;
      margin: -2.5cqh;
      border-radius: 10cqh;
      rotate: -9deg;

      + div {
        rotate: 9deg;
      }
    }
  }
  :host([spread='fan']) div {
    flex: none;
    width: min(82cqh, 37cqw);
    aspect-ratio: 1;
    margin-inline: -4cqw;

    &:first-child {
      rotate: -8deg;
    }
    &:last-child {
      rotate: 8deg;
    }
    &:dir(rtl):first-child {
      rotate: 8deg;
    }
    &:dir(rtl):last-child {
      rotate: -8deg;
    }
    /* One card must not lie over another's word. */
    &.words {
      width: min(82cqh, 44cqw);
      margin-inline: 1.5cqw;
    }
  }
  :host([spread='row']) {
    justify-content: start;
    gap: 4px;

    div {
      flex: 0 1 100cqh;
      height: 100cqh;
      border-radius: 24cqh;
      box-shadow: none;
    }
    .words {
      --_largest: 36cqh;
      flex-basis: 170cqh;
      box-shadow: inset 0 0 0 1px #0000001f;
    }
    .drawing {
      border-radius: 0;
      background: none;

      img {
        scale: 1;
      }
    }
  }
`;
