import { css } from 'lit';

export const styles = css`
  :host(:fullscreen) {
    padding: 2vmin;
    background: light-dark(var(--_fill), #000);

    [part='game'] {
      font-size: max(1rem, 2.2vmin);
    }
  }
  .notes {
    flex: 0 0 44px;
  }
`;
