import { css } from 'lit';

export const styles = css`
  .table {
    flex: 1;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  [part='tools'] {
    display: flex;
    justify-content: center;
    gap: 8px;
  }
  [aria-pressed='true'].button {
    background: var(--_accent);
    color: #fff;
  }
  @container (min-aspect-ratio: 1.4) and (min-height: 340px) {
    .table {
      flex-direction: row;
    }
    [part='tools'] {
      flex-direction: column;
    }
  }
`;
