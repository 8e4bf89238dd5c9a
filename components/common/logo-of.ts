import { html } from 'lit';
import type { Theme } from '../../src/deck/deck.js';

/** The element comes with the code that a game loads for a page's own deck. */
export const logoOf = (theme?: Theme): unknown =>
  theme?.logo && html`<flipdeck-logo part="logo" .address=${theme.logo}></flipdeck-logo>`;
