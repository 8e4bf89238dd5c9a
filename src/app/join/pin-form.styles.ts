import { css } from 'lit';

export const styles = css`
  .panel {
    display: grid;
    gap: 12px;
    max-width: 25rem;
    margin-inline: auto;
    padding: 24px 20px;
    border-radius: 32px;
    overflow-wrap: anywhere;
    text-align: center;
  }
  label {
    font-size: 1.25rem;
    font-weight: 700;
  }
  input {
    width: 100%;
    min-width: 0;
    padding: 8px;
    border: 2px solid var(--_muted);
    border-radius: 20px;
    background: var(--_surface);
    color: inherit;
    font: inherit;
    font-size: min(2.5rem, 11vw);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    letter-spacing: 0.15em;
    text-align: center;

    &[aria-invalid='true'] {
      border-color: #e84026;
    }
  }
  p {
    /* The button stays put when a longer message takes the hint's place. */
    min-height: 2lh;
    color: var(--_muted);
  }
  [aria-invalid='true'] + p {
    color: inherit;
    font-weight: 600;
  }
`;
