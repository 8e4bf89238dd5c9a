import { define } from './define.js';
import { FlipdeckLogo } from './logo.js';

define({ 'flipdeck-logo': FlipdeckLogo });

declare global {
  interface HTMLElementTagNameMap {
    'flipdeck-logo': FlipdeckLogo;
  }
}
