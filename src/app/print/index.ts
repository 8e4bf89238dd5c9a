import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import { openEntry } from '../decks/open.js';
import type { OpenScreen } from '../screen.js';
import { PrintScreen } from './screen.js';

define({ 'print-screen': PrintScreen });

declare global {
  interface HTMLElementTagNameMap {
    'print-screen': PrintScreen;
  }
}

export const open: OpenScreen = async ({ id = '' }, app) => {
  const entry = await openEntry(id, app);
  return entry && { render: () => html`<print-screen .entry=${entry}></print-screen>` };
};
