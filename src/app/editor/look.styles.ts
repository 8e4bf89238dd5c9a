import { css } from 'lit';

export const styles = css`
  .stack {
    padding: 0 16px 16px;
  }
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin: 0 8px 4px;
    padding: 0;
    color: var(--_muted);
    font-size: 0.8125rem;
  }
  .swatches,
  .picture {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }
  .swatches label {
    position: relative;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border: 1px solid var(--_line);
    border-radius: 50%;
    background: var(--_swatch);
    color: #fff;

    &:has(:focus-visible) {
      outline: 3px solid var(--_link);
      outline-offset: 2px;
    }
    &.any {
      background: conic-gradient(#f33, #fc3, #3c5, #3cf, #55f, #f3f, #f33);

      .icon {
        width: 28px;
        border-radius: 50%;
        background: #000a;
      }
    }
  }
  /* The colour is what is being chosen. */
  @supports (forced-color-adjust: none) {
    .swatches label {
      forced-color-adjust: none;
    }
  }
  .swatches input {
    position: absolute;
    inset: -1px;
    width: 44px;
    height: 44px;
    opacity: 0;
    cursor: pointer;
  }
  .picture label {
    flex: 1;
  }
  .picture img {
    width: 44px;
    height: 44px;
    border-radius: 18%;
    object-fit: contain;
  }
`;
