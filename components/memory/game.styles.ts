import { css } from 'lit';

export const styles = css`
  /* Cards can use all of a phone's height. */
  [part='game'] {
    height: clamp(240px, 240cqw, min(100svh - 32px, 55rem));
  }
  :host(:fullscreen) {
    background: light-dark(#f1f3f5, #000);

    [part='game'] {
      padding: 2vmin;
      font-size: max(1rem, 2.2vmin);
    }
    [part='result'] {
      border-radius: 0;
    }
  }
  .notes {
    flex: 0 0 44px;
  }
`;
