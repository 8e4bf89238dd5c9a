import { isDecklist } from '../../deck/decklist.js';
import { isForLearning } from '../../deck/looks.js';
import type { SetupGame } from './definition.js';

/** The id of the 52 playing cards, which only the card table offers. */
export const STANDARD = 'playing-cards';

const load = () => import('../table/index.js');

export const tableGame: SetupGame = {
  id: 'table',
  name: ({ screens }) => screens.table,
  canPlay: ({ pairs }) => pairs > 0,
  // A table for one is kept for a reload, and has no results.
  keyPrefix: 'flipdeck-table:',
  hint: ({ tableHint }) => tableHint,
  emoji: '🃏',
  // A list of words and their meanings is no card game.
  suits: ({ origin, pictures, deck }) =>
    isDecklist(deck) || (origin === 'library' && (pictures > 0 || !isForLearning(deck))),
  isOwnDeck: isDecklist,
  load,
  loadRooms: load,
};
