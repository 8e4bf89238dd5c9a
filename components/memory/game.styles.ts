import { css } from 'lit';

export const styles = css`
  /* Cards can use all of a phone's height. */
  [part='game'] {
    height: clamp(240px, 240cqw, min(100svh - 32px, 55rem));
  }
  .notes {
    flex: 0 0 44px;
  }
`;
