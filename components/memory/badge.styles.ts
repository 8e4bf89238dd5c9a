import { css } from 'lit';

/** A card's badge says in words or letters what a colour alone would not. */
export const badgeStyles = css`
  :host([badge]) {
    position: relative;
  }
  :host([badge])::after {
    /* The card's own label has the same words. */
    content: attr(badge);
    content: attr(badge) / '';
    position: absolute;
    inset: -4px 6px auto;
    box-sizing: border-box;
    width: fit-content;
    max-width: calc(100% - 24px);
    padding: 0 6px;
    overflow: hidden;
    border: 1px solid #fff5;
    border-radius: 99px;
    background: #202224;
    color: #fff;
    font-size: clamp(0.6em, var(--_side) * 0.14, 0.875em);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
    pointer-events: none;
  }
  :host([badge][state='down'])::after {
    inset: calc(var(--_side) * 0.08) calc(var(--_side) * 0.08) auto;
    background: #000b;
  }
  :host([badge='B'][state='down']) [part='back'] {
    --flipdeck-back: linear-gradient(150deg, #ffc86499, #0000 80%);
    background-color: var(--flipdeck-second, #ee6c1d);

    /* A diamond, where the other side has a ring. */
    &:not(:has(*))::after {
      content: '';
      position: absolute;
      inset: 0;
      width: calc(var(--_side) * 0.19);
      height: calc(var(--_side) * 0.19);
      margin: auto;
      border: calc(var(--_side) * 0.025) solid #fffc;
      border-radius: 22%;
      box-shadow:
        0 0 0 calc(var(--_side) * 0.08) #fff2,
        0 0 0 calc(var(--_side) * 0.16) #fff1;
      rotate: 45deg;
    }
  }
  /* An outline, since a wider border would take room from the words. */
  :host([badge][state='up']:not([wrong])) [part='front'] {
    outline: 2px solid var(--_link);
  }
`;
