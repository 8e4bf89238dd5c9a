import { css } from 'lit';

export const fields = css`
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;

    input {
      flex-basis: 100px;
    }
    [type='number'] {
      flex-basis: 100%;

      ~ * {
        flex: 1;
      }
    }
  }
  input {
    flex: 1 1 auto;
    width: 100%;
    min-width: 0;
    min-height: 44px;
    max-height: 44px;
    padding: 0 16px;
    border: 1px solid var(--_muted);
    border-radius: 22px;
    background: none;
    color: inherit;
    font: inherit;
  }
`;
