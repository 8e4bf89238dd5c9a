import type { MemoryGame } from '../../../components/memory/game.js';
import type { Deck } from '../../deck/deck.js';
import { pairLook } from '../../deck/looks.js';
import { layoutOf } from '../../rules/memory/modes/layout.js';
import { pairsOn } from '../../rules/memory/state.js';
import type { Board } from '../../rules/memory/types.js';
import type { Stage } from '../games/definition.js';
import { levelName, readLevel } from '../games/level.js';
import '../share/index.js';
import { ALONE } from './modes.js';

/** Only the board's own pairs travel, so that a deck of any size fits in a link. */
function cardsOn({ pairs }: Board, deck: Deck): Deck {
  const looks = new Set(Object.values(pairs).map(pairLook));
  return { ...deck, cards: deck.cards.filter((card) => looks.has(pairLook(card))) };
}

/** Offers a finished game's very board as a link, for one player to beat its score. */
export async function offerChallenge(
  { deck: whole, view, parentElement }: Pick<MemoryGame, 'deck' | 'view' | 'parentElement'>,
  { entry, level, strings }: Stage,
): Promise<void> {
  const board = view.revealed;
  if (!entry || !whole || !board) return;
  const deck = entry.origin === 'built-in' ? whole : cardsOn(board, whole);
  const challenge = {
    ...level,
    ...ALONE,
    pairs: String(pairsOn(board)),
    layout: layoutOf(board, deck),
    beat: String(view.outcome?.score ?? 0),
  };
  await parentElement
    ?.querySelector('link-sheet')
    ?.open(strings.challenge, { ...entry, deck }, readLevel(levelName(challenge)));
}
