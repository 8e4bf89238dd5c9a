import { css } from 'lit';

export const styles = css`
  :host {
    --_page: 880px;
  }
  /* Older browsers would fix Play to a container, and not to the screen. */
  .page {
    container-type: normal;
  }
  header {
    display: grid;
    grid-template: 'back tools' 52px 'title title' / auto minmax(0, 1fr);
    align-items: center;
    gap: 4px 16px;

    @media (min-width: 640px) and (max-height: 500px) {
      grid-template: 'back title tools' / auto minmax(0, 1fr) auto;
    }
  }
  .tools {
    grid-area: tools;
    display: flex;
    justify-content: end;
    gap: 8px;

    .button {
      color: inherit;
    }
  }
  .title {
    grid-area: title;
    display: flex;
    align-items: center;
    gap: 16px;

    div {
      min-width: 0;
    }
  }
  h1 {
    font-size: clamp(1.25rem, 5.5vw, 2rem);
    line-height: 1.15;
    hyphens: auto;
  }
  small {
    margin-top: 2px;
    font-size: 0.875rem;
  }
  /* Four would leave one alone in its row. */
  .shortcuts div:has(> :nth-child(4)) {
    grid-template-columns: 1fr 1fr;

    > :first-child:nth-last-child(5) {
      grid-column: span 2;
    }
  }
  deck-cover {
    flex: none;
    width: min(40vw, 28vh, 240px);
    aspect-ratio: 1.9;
  }
`;
