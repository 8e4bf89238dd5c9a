import { css } from 'lit';

export const styles = css`
  /* Cards can use all of a phone's height. */
  [part='game'] {
    --_tall: 240cqw;
  }
  .notes {
    flex: 0 0 44px;
  }
`;
