import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import { openBundle } from '../decks/open.js';
import { levelIn } from '../games/level.js';
import { loadMenus } from '../games/menu.js';
import type { OpenScreen } from '../screen.js';
import { ChallengeSheet } from './challenge-sheet.js';
import { FileSection } from './file-section.js';
import { LinkCard } from './link-card.js';
import { LinkSection } from './link-section.js';
import { HandOutScreen } from './screen.js';
import { SiteSection } from './site-section.js';

define({
  'hand-out-screen': HandOutScreen,
  'challenge-sheet': ChallengeSheet,
  'link-section': LinkSection,
  'site-section': SiteSection,
  'file-section': FileSection,
  'link-card': LinkCard,
});

declare global {
  interface HTMLElementTagNameMap {
    'hand-out-screen': HandOutScreen;
    'challenge-sheet': ChallengeSheet;
    'link-section': LinkSection;
    'site-section': SiteSection;
    'file-section': FileSection;
    'link-card': LinkCard;
  }
}

export const open: OpenScreen = async ({ id = '', query }, app) => {
  const [stored, menus] = await Promise.all([openBundle(id, app), loadMenus()]);
  if (!stored) return undefined;
  const [level, picture] = [levelIn(query), query.get('picture') ?? undefined];
  return {
    render: () =>
      html`<hand-out-screen
        .stored=${stored}
        .builtIn=${stored.builtIn}
        .menus=${menus}
        .level=${level}
        .picture=${picture}
      ></hand-out-screen>`,
  };
};
