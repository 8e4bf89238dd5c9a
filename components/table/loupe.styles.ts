import { css } from 'lit';

export const loupeStyles = css`
  [part='loupe'] {
    position: absolute;
    inset: 6px 6px auto;
    z-index: 5;
    display: flex;
    gap: 12px;
    max-width: 440px;
    height: min(42%, 320px);
    min-height: 170px;
    margin: auto;
    padding: 12px;
    box-shadow: 0 2px 8px #0008;
    pointer-events: none;

    &.pinned {
      pointer-events: auto;
    }
    .round {
      float: inline-end;
    }
    .low & {
      inset: auto 6px 6px;
    }
    table-card {
      flex: none;
      max-width: 55%;
      aspect-ratio: 5 / 7;
    }
  }
  figcaption {
    flex: 1 1 0;
    overflow: auto;
    overflow-wrap: anywhere;

    p {
      font-size: 0.875em;
      white-space: pre-line;
    }
    audio {
      max-width: 100%;
    }
    .button:not(.round) {
      display: flex;
      margin-top: 8px;
    }
  }
`;
