import { css } from 'lit';

export const fields = css`
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px;

    input {
      flex-basis: 100px;
    }
    label {
      flex: 1 1 100px;
      display: grid;
      gap: 4px;
      font-size: 0.875em;
      text-indent: 8px;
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
    font-size: max(1em, 16px);

    &::placeholder {
      color: var(--_muted);
    }
  }
`;
