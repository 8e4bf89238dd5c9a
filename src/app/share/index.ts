import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import { listingOf } from '../../store/decks.js';
import { TakeDown } from '../class/take-down.js';
import { openBundle } from '../decks/open.js';
import { levelIn } from '../games/level.js';
import { loadMenus } from '../games/menu.js';
import { handOutLink } from '../links.js';
import type { OpenScreen } from '../screen.js';
import { HomeworkSection } from './homework-section.js';
import { LinkCard } from './link-card.js';
import { LinkSection } from './link-section.js';
import { LinkSheet } from './link-sheet.js';
import { PlaySection } from './play-section.js';
import { keepPurpose, keepSettings, purposeOf, settingsOf } from './purposes.js';
import { HandOutScreen } from './screen.js';
import { SiteSection } from './site-section.js';

define({
  'hand-out-screen': HandOutScreen,
  'link-sheet': LinkSheet,
  'link-section': LinkSection,
  'site-section': SiteSection,
  'play-section': PlaySection,
  'homework-section': HomeworkSection,
  'take-down': TakeDown,
  'link-card': LinkCard,
});

declare global {
  interface HTMLElementTagNameMap {
    'hand-out-screen': HandOutScreen;
    'link-sheet': LinkSheet;
    'link-section': LinkSection;
    'site-section': SiteSection;
    'play-section': PlaySection;
    'homework-section': HomeworkSection;
    'link-card': LinkCard;
  }
}

export const open: OpenScreen = async ({ id = '', query }, app) => {
  const [stored, menus] = await Promise.all([openBundle(id, app), loadMenus()]);
  if (!stored) return undefined;
  const size = stored.builtIn ?? listingOf(id, stored.deck, 0);
  const [asked, picture] = [query.get('for'), query.get('picture') ?? undefined];
  const rest = new URLSearchParams([...query].filter(([name]) => !/^(for|picture)$/.test(name)));
  const level = levelIn(rest);
  const purpose = purposeOf(size, asked, level);
  // A level that comes from a game is taken once. In the address, a reload would undo later choices.
  if (level) keepSettings(id, purpose, { ...settingsOf(size, purpose), level });
  keepPurpose(id, purpose);
  return {
    link: handOutLink(id, purpose, picture),
    render: () =>
      html`<hand-out-screen
        .stored=${stored}
        .size=${size}
        .isBuiltIn=${!!stored.builtIn}
        .menus=${menus}
        .purpose=${purpose}
        .picture=${picture}
      ></hand-out-screen>`,
  };
};
