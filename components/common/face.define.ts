import { define } from './define.js';
import { FlipdeckFace } from './face.js';

define({ 'flipdeck-face': FlipdeckFace });

declare global {
  interface HTMLElementTagNameMap {
    'flipdeck-face': FlipdeckFace;
  }
}
