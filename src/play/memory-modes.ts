import { pairLook, type Deck, type Face } from '../deck/deck.js';
import { seeded } from '../deck/random.js';
import { deal } from '../rules/memory/deal.js';
import { defaultPairs } from '../rules/memory/memory.js';
import {
  dealRound,
  deckName,
  firstProgress,
  progressAfter,
} from '../rules/memory/modes/assignment.js';
import { memoryWithModes } from '../rules/memory/modes/index.js';
import { COMPUTER } from '../rules/memory/modes/opponent.js';
import { unpackProgress } from '../rules/memory/modes/progress.js';
import { turnOf } from '../rules/memory/modes/seats.js';
import { fresh, isOver, isUnderWay } from '../rules/memory/state.js';
import type { Board, Memory, MemoryState } from '../rules/memory/types.js';
import { AUTHORITY, type Rules } from '../rules/rules.js';
import { memoryCourse, type MemorySetup, type MemoryStart } from './memory.js';
import type { Course } from './session.js';

/** Where a game's boards come from, if not from a shuffle. */
export interface Boards {
  /** The one board to play. */
  readonly fixed?: Board;
  /** Gives the deck's places in the order to deal them, anew for each round. */
  readonly order?: () => readonly number[];
  /** Where an assignment was left, as `packProgress` gives it. */
  readonly progress?: string;
}

/** On one device, whoever taps is the player whose turn it is. Nobody can tap for the computer. */
const onOneDevice: Rules<Memory> = {
  ...memoryWithModes,
  apply: (state, seat, ...rest) =>
    memoryWithModes.apply(
      state,
      seat === AUTHORITY || state.options.opponent ? seat : turnOf(state),
      ...rest,
    ),
  view: (state) => memoryWithModes.view(state, state.options.opponent ? 0 : turnOf(state)),
};

/** The pairs of `board` that were missed in the game that it replaces. */
function missedAgain(last: MemoryState, board: Board) {
  const missed = new Set(last.missed.flatMap((key) => last.board.pairs[key] ?? []).map(pairLook));
  return Object.entries(board.pairs).flatMap(([key, card]) =>
    missed.has(pairLook(card)) ? key : [],
  );
}

/** Memory with any of its modes: several players, the computer, faces up, sides or an assignment. */
export function modesCourse(
  deck: Deck,
  setup: MemorySetup,
  { fixed, order, progress = '' }: Boards,
  onBoard: (faces: readonly Face[]) => void,
): Course<Memory, MemoryStart> {
  const { options, seed, persist } = setup;
  const plain = memoryCourse(deck, setup, onBoard);
  const pairs = options.pairs ?? defaultPairs(deck.cards.length);

  function nextRound(last?: MemoryState) {
    const known = last && progressAfter(last);
    const reached = known?.deck === deckName(deck) ? known : unpackProgress(progress, deck);
    const next = reached.left.length ? reached : firstProgress(deck);
    return dealRound(deck, next, pairs, seed ? seeded(`${seed}/${next.round}`) : Math.random);
  }

  function nextBoard(last?: MemoryState) {
    if (options.assignment) return nextRound(last);
    return fixed ?? (order ? deal(deck, pairs, order(), Math.random) : plain.deal(last).board);
  }

  return {
    ...plain,
    rules: onOneDevice,
    deal(last) {
      const state = fresh(nextBoard(last), options);
      if (!last) return state;
      const first = ((last.first ?? 0) + Math.sign(last.flips)) % (options.seats ?? 1);
      const isComputersStart = !!options.opponent && first === COMPUTER && state.started;
      return {
        ...state,
        first,
        // A stored game comes back paused. The computer must not open the next on a page that just loaded.
        paused: isComputersStart && last.paused && !isUnderWay(last),
        missed: order && isUnderWay(last) ? missedAgain(last, state.board) : [],
      };
    },
    isWanted(state) {
      if (options.opponent) return isOver(state) || !!state.owners?.includes(0);
      // Undoing a restart would also undo the misses since.
      return !!options.assignment || plain.isWanted(state);
    },
    openKeeper: persist
      ? async (onStatus) =>
          (await import('./memory-keeper.js')).keepMemory(
            persist,
            deck,
            setup,
            onOneDevice,
            onStatus,
          )
      : undefined,
  };
}
