import type { Deck } from '../deck/deck.js';
import { lasting, mediaOf, readdressCard, readdressFace, type Readdress } from '../deck/media.js';
import { inDeckOfToday } from '../rules/memory/modes/progress.js';
import { deadline, isUnderWay, pairsOn } from '../rules/memory/state.js';
import { isDealtFrom } from '../rules/memory/pairs.js';
import type { Board, Memory, MemoryOptions, MemoryState } from '../rules/memory/types.js';
import type { Rules } from '../rules/rules.js';
import { openSaver, type GameSaver } from './saver.js';
import type { MemorySetup } from './memory.js';

export { database } from '../store/database.js';

/** What is stored of a memory game with every move. Its board is stored beside it, once. */
export interface SavedMemory {
  readonly state: Omit<MemoryState, 'board'>;
  readonly pairs: number;
  readonly seed?: string;
}

function levelOf({ pairs, preview, timeLimit, relaxed, ...rest }: MemoryOptions) {
  const { seats, opponent, faceUp, sides, assignment } = rest;
  const modes = [seats, opponent, faceUp && 'up', sides && 'sides', assignment && 'assignment'];
  return [pairs ?? 0, preview ?? 0, timeLimit ?? 0, relaxed ? 1 : 0, ...modes.filter(Boolean)].join(
    '/',
  );
}

/** A stored board, with its media at the addresses that they have today. */
const renew = ({ cards, pairs, ...rest }: Board, to: Readdress): Board => ({
  cards: cards.map((card) => ({ ...card, face: readdressFace(card.face, to) })),
  pairs: Object.fromEntries(
    Object.entries(pairs).map(([key, card]) => [key, readdressCard(card, to)]),
  ),
  ...rest,
});

export function memorySaver(
  key: string,
  deck: Deck,
  { options, seed }: MemorySetup,
  rules: Rules<Memory>,
  onStatus: () => void,
): Promise<GameSaver<MemoryState>> {
  const level = levelOf(options);
  const today = new Map(mediaOf(deck).map((address) => [lasting(address), address]));

  function outcomeOf(state: MemoryState) {
    const { outcome, pairs } = rules.view(state, 0);
    if (!outcome?.round) return outcome && { ...outcome, pairs };
    const { grade } = outcome;
    return grade === undefined ? undefined : { ...outcome, pairs: deck.cards.length, score: grade };
  }

  return openSaver<MemoryState, Board, SavedMemory>(
    key,
    {
      level,
      // An assignment goes on from its last round, whatever its seed.
      seed: options.assignment ? undefined : seed,
      hasRounds: options.assignment,
      split: ({ board, ...state }) => [board, { state, pairs: pairsOn(board), seed }],
      join(dealt, saved) {
        // A page may have used the key for another kind of game.
        if (!saved.pairs || saved.seed !== seed) return undefined;
        // A round that is graded or practised is turned face up once its deck has two-sided pairs.
        const { faceUp = options.faceUp } = saved.state.options;
        if (levelOf({ ...saved.state.options, faceUp }) !== level) return undefined;
        const board = renew(dealt, (address) => today.get(lasting(address)) ?? address);
        const state = inDeckOfToday({ ...saved.state, board, options }, deck);
        if (!state) return undefined;
        // Several players wait for each other. A time limit must not rest on a board that can be read.
        const waits = !!options.seats || deadline(state) < Infinity;
        return { ...state, paused: state.paused || waits };
      },
      // A finished assignment comes back too, since only its result shows the grade.
      resumes: (state) =>
        isUnderWay(state)
          ? isDealtFrom(state.board, deck)
          : !!options.assignment && !!outcomeOf(state),
      isUnderWay,
      outcomeOf,
    },
    onStatus,
  );
}
