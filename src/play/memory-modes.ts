import type { Deck, Face } from '../deck/deck.js';
import { isForLearning, pairLook } from '../deck/looks.js';
import { Problem } from '../deck/problem.js';
import { seeded } from '../deck/random.js';
import { deal } from '../rules/memory/deal.js';
import { defaultPairs } from '../rules/memory/memory.js';
import { dealRound } from '../rules/memory/modes/assignment.js';
import { wrongMovesOf } from '../rules/memory/modes/carried.js';
import { COMPUTER } from '../rules/memory/modes/constants.js';
import { memoryWithModes } from '../rules/memory/modes/index.js';
import { boardOf } from '../rules/memory/modes/layout.js';
import { unpackProgress } from '../rules/memory/modes/packed-progress.js';
import { firstProgress, progressAfter } from '../rules/memory/modes/progress.js';
import { turnOf } from '../rules/memory/modes/seats.js';
import { fresh, isOver, isUnderWay } from '../rules/memory/state.js';
import type { Memory, MemoryState } from '../rules/memory/types.js';
import { AUTHORITY, type Rules } from '../rules/rules.js';
import { memoryDefinition, type MemorySetup, type MemoryStart } from './memory.js';
import type { GameDefinition } from './session.js';

/** Where a game's boards come from, if not from a shuffle. */
export interface Boards {
  /** The one board to play, as `layoutOf` names it. */
  readonly layout?: string;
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

/** The looks of the pairs that were missed in a game that was not played to its end. */
const missesOf = (last?: MemoryState) =>
  new Set(
    last && !isOver(last)
      ? last.missed.flatMap((key) => last.board.pairs[key] ?? []).map(pairLook)
      : [],
  );

/**
 * Memory with any of its modes: several players, the computer, faces up, sides or an assignment.
 * Throws a `Problem` if the layout is no board of this deck.
 */
export function modesDefinition(
  deck: Deck,
  asked: MemorySetup,
  { layout, order, progress = '' }: Boards,
  onBoard: (faces: readonly Face[]) => void,
): GameDefinition<Memory, MemoryStart> {
  const fixed = layout ? boardOf(layout, deck) : undefined;
  if (layout && !fixed) throw new Problem('option', 'layout', layout.slice(0, 60));
  const isGradedFaceUp = asked.options.assignment && isForLearning(deck);
  const setup = isGradedFaceUp ? { ...asked, options: { ...asked.options, faceUp: true } } : asked;
  const { options, seed } = setup;
  const plain = memoryDefinition(deck, setup, onBoard, onOneDevice);
  const pairs = options.pairs ?? defaultPairs(deck.cards.length);

  function nextRound(last?: MemoryState) {
    const reached = (last && progressAfter(last)) ?? unpackProgress(progress, deck);
    const next = reached.left.length ? reached : firstProgress(deck);
    return dealRound(deck, next, pairs, seed ? seeded(`${seed}/${next.round}`) : Math.random);
  }

  /** A restart forgets no miss: those pairs are dealt again, and still count as missed and in the score. */
  function nextInOrder(places: readonly number[], last?: MemoryState): MemoryState {
    const misses = missesOf(last);
    const again = deck.cards.flatMap((card, place) => (misses.has(pairLook(card)) ? place : []));
    const board = deal(deck, pairs, [...again, ...places], Math.random);
    const missed = Object.entries(board.pairs).flatMap(([key, card]) =>
      misses.has(pairLook(card)) ? key : [],
    );
    const carried = last && missed.length ? wrongMovesOf(last) : 0;
    return { ...fresh(board, options), missed, carried };
  }

  function nextGame(last?: MemoryState) {
    if (options.assignment) return fresh(nextRound(last), options);
    if (fixed) return fresh(fixed, options);
    return order ? nextInOrder(order(), last) : plain.deal(last);
  }

  return {
    ...plain,
    deal(last) {
      const state = nextGame(last);
      if (!last) return state;
      const first = ((last.first ?? 0) + Math.sign(last.flips)) % (options.seats ?? 1);
      const isComputersStart = !!options.opponent && first === COMPUTER && state.started;
      return {
        ...state,
        first,
        // A stored game comes back paused. The computer must not open the next on a page that just loaded.
        paused: isComputersStart && last.paused && !isUnderWay(last),
      };
    },
    isWanted(state) {
      if (options.opponent) return isOver(state) || !!state.owners?.includes(0);
      // Undoing a restart would also undo the misses since.
      return !!options.assignment || (order ? state.flips > 1 : plain.isWanted(state));
    },
    introduce(state) {
      const start = plain.introduce(state);
      // Spares are in no pair. Only a board that is face up has them, so its order is no secret.
      if (state.board.spares) onBoard(state.board.cards.map(({ face }) => face));
      return start;
    },
  };
}
