import { css } from 'lit';

export const styles = css`
  li,
  li a,
  form {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  li,
  form {
    padding: 8px;
  }
  li {
    a {
      flex: 1;
      min-width: 0;
      border-radius: 16px;
    }
    div {
      min-width: 0;
    }
    b {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .button {
      background: none;
    }
    .icon {
      stroke-width: 3;
    }
  }
  deck-cover {
    flex: none;
    width: 84px;
    height: 76px;
    border-radius: 16px;
  }
  form .button {
    flex: none;
  }
  .foot {
    position: sticky;
    bottom: var(--_bottom);
  }
  .dock.notice {
    padding-inline-start: 20px;
  }
`;
