import { html } from 'lit';
import type { Theme } from '../../src/deck/deck.js';

/** The game's controller fetches the element, for a deck that has a logo. */
export const logoOf = (theme?: Theme): unknown =>
  theme?.logo && html`<flipdeck-logo part="logo" .address=${theme.logo}></flipdeck-logo>`;
