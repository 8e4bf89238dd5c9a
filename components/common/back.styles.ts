import { css } from 'lit';

/** A card's back, where its deck has no picture for that. */
export const backStyles = css`
  [part='back'] {
    border: 1px solid #0000;
    background: var(
        --flipdeck-back,
        radial-gradient(
          circle closest-side,
          #0000 23%,
          #fffc 25% 29%,
          #ffffff21 31% 46%,
          #ffffff12 48% 64%,
          #0000 66%
        ),
        linear-gradient(150deg, #fff4, #0000 55%, #0002)
      )
      border-box var(--_accent);
  }
`;
