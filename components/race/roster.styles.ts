import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    min-height: 0;
    overflow: auto;
    scrollbar-width: thin;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em;
    /* Room for the ring of the focus. */
    padding: 6px;
    list-style: none;
    /* A name that arrives overshoots its size, which would make a scroll bar come and go. */
    contain: layout;

    @container (width >= 800px) and (height >= 560px) {
      font-size: 1.05em;

      &.few {
        font-size: 1.4em;
      }
    }
    &.many {
      font-size: max(14px, 0.85em);
    }
  }
  li {
    max-width: min(100%, 16em);

    @media not (prefers-reduced-motion) {
      animation: arrive 0.3s cubic-bezier(0.3, 1.6, 0.6, 1);
    }
  }
  /* Hundreds who arrive within seconds would each be a layer, and cost frames. */
  .throng li {
    animation: none;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: 100%;
    min-height: max(44px, 2.4em);
    padding-inline: 0.5em 0.9em;
    border: 1px solid #0000;
    border-radius: 9em;
    background: var(--_team, var(--_fill));
    color: inherit;
    font-weight: 600;
    line-height: 1.15;
    text-align: start;

    &.away {
      border: 1px dashed var(--_muted);
      background: none;
    }
  }
  .animal {
    flex: none;
    width: 1.8em;
    height: 1.8em;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    display: block;
    font-size: max(11px, 0.6em);
    font-weight: 400;
  }
  @keyframes arrive {
    from {
      scale: 0.3;
    }
  }
`;
