import { html } from 'lit';
import type { Theme } from '../../src/deck/deck.js';

/** `logo.define.ts` defines the element. */
export const logoOf = (theme?: Theme): unknown =>
  theme?.logo && html`<flipdeck-logo part="logo" .address=${theme.logo}></flipdeck-logo>`;
