import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import { loadHomework } from '../homework/presence.js';
import { installNotice, standingNotices } from '../parts/notices.js';
import type { OpenScreen } from '../screen.js';
import { HomeScreen } from './screen.js';

define({ 'home-screen': HomeScreen });

declare global {
  interface HTMLElementTagNameMap {
    'home-screen': HomeScreen;
  }
}

export const open: OpenScreen = async () => {
  // The list stands first, and must not move the rest under a finger.
  await loadHomework();
  let isStoredNow = false;
  return {
    render(shell) {
      const { strings, updates, installation } = shell;
      // Said on one visit to Home alone.
      isStoredNow ||= updates.isNewlyStored;
      updates.isNewlyStored = false;
      return html`
        <home-screen .isReadyOffline=${isStoredNow}>
          ${standingNotices(shell)}
          <div slot="install">${installNotice(installation, strings)}</div>
        </home-screen>
      `;
    },
  };
};
