import { css } from 'lit';

export const playerStyles = css`
  section > .player {
    flex-direction: column;
    min-width: 84px;
    max-width: min(100%, 200px);
    padding: 2px 4px 0;
    border: 2px solid #0000;
    border-radius: 20px;
    background: #0007;

    &.turn {
      border-color: #ffd83d;
    }
  }
  p {
    display: flex;
    align-items: center;
    justify-content: center;

    button {
      flex: 1 0 clamp(26px, 7cqmin, 40px);
      min-width: clamp(26px, 7cqmin, 40px);
      min-height: clamp(24px, 4cqh, 44px);
      border-radius: 12px;
      background: none;
      color: inherit;
      font-size: 1.25em;
    }
    .points {
      flex: none;
      font-size: clamp(18px, 5.5cqmin, 28px);
      font-weight: 700;
    }
  }
  .name {
    gap: 4px;
    padding-inline: 4px;
    font-size: 12px;

    img {
      height: 24px;
      max-width: 48px;
      border-radius: 6px;
      background: #fff;
      object-fit: contain;
    }
    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    span,
    small {
      flex: none;
      padding: 0 5px;
      border-radius: 9px;
      background: #0006;
      font-size: 11px;
    }
    small {
      background: #ffd83d;
      color: #000;
    }
  }
  .tallies,
  .tallies button {
    flex-wrap: wrap;
    flex-shrink: 1;
    column-gap: 6px;
    min-height: 24px;
    font-size: 11px;
    overflow-wrap: anywhere;
  }
`;
