import { css } from 'lit';
import { warningStyles } from './message.js';
import { base, controls, tokens } from './theme.js';

const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    width: 100%;
    min-width: 0;
    min-height: 0;
    box-sizing: border-box;
    container-type: inline-size;
    /* The width in a parent that shrinks to fit its content. */
    contain-intrinsic-width: min(480px, 85vw);
  }
  [part='game'] {
    flex: auto;
    /* The height when the page sets none. Otherwise the percentages below apply, and win. */
    height: clamp(240px, var(--_tall, 130cqw + 80px), min(100svh - 40px, 55em));
    min-height: 100%;
    max-height: 100%;
    position: relative;
    /* Keeps the dialog from rising above the page's own menus. */
    isolation: isolate;
    display: flex;
    flex-direction: column;
    gap: 8px;
    container-type: size;
    /* What a page's text would otherwise hand down, but for its typeface. */
    font-size: max(1rem, 16px);
    font-weight: 400;
    line-height: 1.3;
    font-style: initial;
    font-variant: initial;
    letter-spacing: initial;
    word-spacing: initial;
    white-space: initial;
    text-align: initial;
    text-indent: initial;
    text-shadow: initial;
    text-transform: initial;
  }
  [part='board'] {
    flex: 1;
  }
  [name='result'] {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  [part='result'],
  dialog,
  ::slotted([slot='result']) {
    pointer-events: auto;
  }
`;

/** What every game's element needs. */
export const gameStyles = [tokens, base, controls, styles, warningStyles];
