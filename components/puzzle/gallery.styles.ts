import { css } from 'lit';

export const styles = css`
  :host {
    position: absolute;
    inset: 0;
  }
  dialog {
    display: flex;
    flex-direction: column;
    gap: 8px;
    width: 100%;
    height: 100%;
    padding: 8px 8px 0;
    outline: none !important;
    color: inherit;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2,
  p {
    padding-inline: 8px;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.125em;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(96px, 30cqmin, 200px), 1fr));
    grid-auto-rows: max-content;
    gap: 8px;
    padding: 6px 6px 14px;
    overflow: auto;

    > * {
      position: relative;
      aspect-ratio: 1;
      overflow: hidden;
      border-radius: 16px;
      background: var(--_fill);
      color: var(--_link);
    }
  }
  img,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  [aria-current='true'] {
    box-shadow:
      0 0 0 2px var(--_surface),
      0 0 0 5px var(--_link);
  }
  label {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 4px;
    font-weight: 600;
    text-align: center;
    cursor: pointer;

    &:has(:focus-visible) {
      outline: 3px solid var(--_link);
    }
    .icon {
      width: 36px;
    }
  }
`;
