import { html } from 'lit';
import type { Theme } from '../../src/deck/deck.js';
import { picture } from './picture.js';

export const logoOf = (theme?: Theme): unknown =>
  theme?.logo && html`<img part="logo" ${picture(theme.logo)} alt="" />`;
