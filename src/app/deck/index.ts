import { html } from 'lit';
import { define } from '../../../components/common/define.js';
import { isDecklist } from '../../deck/decklist.js';
import { openEntry } from '../decks/open.js';
import { LEVEL_GAMES } from '../games/index.js';
import { loadMenus } from '../games/menu.js';
import { gameLink } from '../links.js';
import type { OpenScreen } from '../screen.js';
import { DeckScreen } from './screen.js';
import { DeckSetup } from './setup.js';

define({ 'deck-screen': DeckScreen, 'deck-setup': DeckSetup });

declare global {
  interface HTMLElementTagNameMap {
    'deck-screen': DeckScreen;
    'deck-setup': DeckSetup;
  }
}

export const open: OpenScreen = async ({ id = '' }, app, before) => {
  const entry = await openEntry(id, app);
  if (!entry) return undefined;
  const games = LEVEL_GAMES.filter((game) => game.canPlay(entry));
  // The game's screen knows what to do with a deck that is too small.
  if (!games.length && !isDecklist(entry.deck)) return gameLink(id);
  const menus = await loadMenus(games);
  return {
    entry,
    left: before?.holder && before,
    render: () => html`<deck-screen .entry=${entry} .menus=${menus}></deck-screen>`,
  };
};
