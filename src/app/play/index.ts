import { html, render } from 'lit';
import { define } from '../../../components/common/define.js';
import { openEntry } from '../decks/open.js';
import { DEFAULT_GAME, firstGameOf, gameNamed } from '../games/index.js';
import { levelIn, rememberedLevel } from '../games/level.js';
import { editLink, gameLink } from '../links.js';
import { prefer } from '../preferences.js';
import type { OpenScreen } from '../screen.js';
import { GameScreen } from './screen.js';

define({ 'game-screen': GameScreen });

declare global {
  interface HTMLElementTagNameMap {
    'game-screen': GameScreen;
  }
}

export const open: OpenScreen = async ({ name, id = '', query }, app, before) => {
  const named = gameNamed(name);
  // A change of level keeps the open deck, and with it a puzzle's picture, also by way of the deck's page.
  const earlier = named?.opensOnPicture ? [before, before?.left] : [before];
  const last = earlier.find((screen) => screen?.key === `${name}/${id}`);
  const entry = last?.entry ?? (await openEntry(id, app));
  if (!entry) return undefined;

  // The game need not wait for its button to save the deck.
  if (entry.origin === 'link') void import('./keep-link.js');

  const fitting = named?.canPlay(entry) ? named : firstGameOf(entry);
  if (!fitting && entry.origin === 'library') return editLink(id);
  // The element says so, if a link's deck is too small.
  const game = fitting ?? DEFAULT_GAME;
  const asked = game === named ? levelIn(query, game) : undefined;
  const level = game.within(entry, asked ?? rememberedLevel(entry, game));
  const speak = query.get('speak') === '1';
  if (speak) prefer(`speak:${id}`, 'on');
  const [stage] = await Promise.all([game.prepare(entry, level), game.load?.()]);

  // The address names the level, so that a reload or a copied link gives this very game.
  const link = gameLink(id, level, speak);
  // At the same level, the elements that were left might still show a game that is over.
  const goesOn = last === before || last?.link !== link;
  const holder = (goesOn ? last?.holder : undefined) ?? document.createElement('div');

  return {
    entry,
    key: `${game.id}/${id}`,
    link,
    holder,
    render({ updates }) {
      const screen = html`<game-screen
        .entry=${entry}
        .level=${level}
        .stage=${stage}
        .updates=${updates}
        .updateState=${updates.state}
      ></game-screen>`;
      render(screen, holder);
      return holder;
    },
  };
};
