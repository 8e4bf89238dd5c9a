import { css } from 'lit';

/** A panel that stands in place of the board. */
export const sheetStyles = css`
  :host {
    flex: 1;
    display: flex;
    min-height: 0;
    padding-block: clamp(0px, 20cqh - 120px, 48px);
  }
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 12px;
    width: 100%;
    max-width: 25em;
    max-height: 100%;
    margin: 0 auto auto;
    padding: 24px min(24px, 5cqw);
    overflow: auto;
    border-radius: 32px;
    outline: none;
    overflow-wrap: anywhere;

    > * {
      flex: none;
    }
    @container (max-height: 640px) {
      padding-block: 16px;
    }
  }
  .title {
    font-size: 1.25em;
    font-weight: 700;
  }
  small {
    color: var(--_muted);
    font-size: 0.875em;
  }
`;
