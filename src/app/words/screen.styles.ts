import { css } from 'lit';

export const styles = css`
  :host {
    --_page: 1000px;
  }
  .choices {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;

    @container (min-width: 720px) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }
  }
  .chips .button {
    font-size: 0.875rem;
  }
  .tinted small {
    margin-inline-end: 0;
  }
`;
