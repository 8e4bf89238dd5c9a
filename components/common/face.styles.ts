import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    contain: strict;
    container-type: size;
    height: 100%;
  }
  img {
    flex: 1 0 0;
    min-height: 0;
    object-fit: contain;
  }
  p {
    flex: 1 0 0;
    display: grid;
    /* The empty rows centre the text, and give way to text that is too long, whose start then shows. */
    grid-template: 1fr auto 1fr / 100%;
    overflow: hidden;
    /* The largest size. Text that does not fit is shrunk from there. */
    font-size: var(--_words, clamp(0.75em, 36cqmin, 2.5em));
    font-weight: 500;
    line-height: 1.25;
    text-align: center;
    white-space: pre-line;
    word-break: keep-all;

    &::before {
      content: '';
    }
  }
  /* A fraction is set at full size, and not squeezed as it would be within a line. */
  math {
    math-style: normal;
  }
  .sentence {
    font-size: var(--_sentences, clamp(0.75em, 36cqmin, 2.5em));
    word-break: normal;
  }
  .symbol {
    font-size: var(--_words, 60cqmin);
  }
  .emoji {
    font-size: 66cqmin;
  }
  img:not([hidden]) + p {
    flex: none;
    max-height: 40%;

    &:not(.sentence) {
      font-size: var(--_words, max(0.75em, 18cqmin));
    }
  }
  .icon {
    position: absolute;
    bottom: 0;
    width: clamp(14px, 20cqmin, 28px);
    color: var(--_link);

    &:only-child {
      position: static;
      flex: 1;
      align-self: center;
      width: 60cqmin;
    }
  }
`;
