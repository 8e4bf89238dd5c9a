import { FlipdeckConfetti } from './confetti.js';
import { define } from './define.js';
import { FlipdeckStars } from './stars.js';

define({ 'flipdeck-confetti': FlipdeckConfetti, 'flipdeck-stars': FlipdeckStars });

declare global {
  interface HTMLElementTagNameMap {
    'flipdeck-confetti': FlipdeckConfetti;
    'flipdeck-stars': FlipdeckStars;
  }
  interface HTMLElementEventMap {
    'flipdeck-star': CustomEvent<number>;
  }
}
