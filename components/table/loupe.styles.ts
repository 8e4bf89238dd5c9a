import { css } from 'lit';

export const styles = css`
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
    &.low {
      inset: auto 6px 6px;
    }
    table-card {
      flex: none;
      max-width: 48%;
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
      clear: both;
      margin-top: 8px;
      padding-inline: 8px;
    }
  }
  @container (min-aspect-ratio: 1.15) {
    [part='loupe'] {
      inset-inline: 6px auto;
      width: 48%;
      height: calc(100% - 60px);
      max-height: 420px;

      &.low {
        inset-block: 6px auto;
        inset-inline: auto 6px;
      }
    }
  }
  /* A large screen has it in the column beside the mat. */
  @container (min-aspect-ratio: 1.15) and (min-width: 960px) and (min-height: 520px) {
    figure[part='loupe'].panel {
      inset-block: 1px auto;
      inset-inline: auto 1px;
      flex-direction: column;
      width: 270px;
      height: auto;
      max-height: 88%;
      padding: 16px;
      border: 0;
      box-shadow: none;

      table-card {
        max-width: none;
        height: calc(48cqh - 40px);
        aspect-ratio: auto;
      }
      figcaption {
        flex: 0 1 auto;
      }
    }
  }
`;
