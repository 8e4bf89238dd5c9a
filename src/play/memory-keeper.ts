import { lookOf, sidesOf, type Card, type Deck } from '../deck/deck.js';
import { lasting, mediaOf, readdressCard, readdressFace, type Readdress } from '../deck/media.js';
import { isOver, isUnderWay } from '../rules/memory/state.js';
import type { Board, MemoryOptions, MemoryState } from '../rules/memory/types.js';
import { outcomeOf } from '../rules/memory/view.js';
import { openKeeper, type Keeper } from './keeper.js';
import type { MemorySetup } from './memory.js';

/** What is stored of a memory game with every move. Its board is stored beside it, once. */
export interface SavedMemory {
  readonly state: Omit<MemoryState, 'board'>;
  readonly pairs: number;
  readonly seed?: string;
}

const levelOf = ({ pairs, preview, timeLimit, relaxed }: MemoryOptions) =>
  [pairs ?? 0, preview ?? 0, timeLimit ?? 0, relaxed ? 1 : 0].join('/');

const pairLook = (card: Card) => sidesOf(card).map(lookOf).join();

const pairsOn = ({ cards }: Board) => cards.length / 2;

/** A stored board, with its media at the addresses that they have today. */
const renew = ({ cards, pairs, pile }: Board, to: Readdress): Board => ({
  cards: cards.map((card) => ({ ...card, face: readdressFace(card.face, to) })),
  pairs: Object.fromEntries(
    Object.entries(pairs).map(([key, card]) => [key, readdressCard(card, to)]),
  ),
  pile,
});

export function keepMemory(
  key: string,
  deck: Deck,
  { options, seed }: MemorySetup,
  onStatus: () => void,
): Promise<Keeper<MemoryState>> {
  const level = levelOf(options);
  const listed = new Set(deck.cards.map(pairLook));
  const today = new Map(mediaOf(deck).map((address) => [lasting(address), address]));

  return openKeeper<MemoryState, Board, SavedMemory>(
    key,
    {
      level,
      seed,
      split: ({ board, ...state }) => [board, { state, pairs: pairsOn(board), seed }],
      join(dealt, saved) {
        // A page may have used the key for another kind of game.
        if (!saved.pairs || saved.seed !== seed || levelOf(saved.state.options) !== level)
          return undefined;
        const board = renew(dealt, (address) => today.get(lasting(address)) ?? address);
        const isListed = Object.values(board.pairs).every((card) => listed.has(pairLook(card)));
        return isListed ? { ...saved.state, board, options } : undefined;
      },
      isUnderWay,
      outcomeOf: (state) =>
        isOver(state) ? { ...outcomeOf(state), pairs: pairsOn(state.board) } : undefined,
    },
    onStatus,
  );
}
