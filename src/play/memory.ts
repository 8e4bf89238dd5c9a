import { sidesOf, type Deck, type Face } from '../deck/deck.js';
import { seeded } from '../deck/random.js';
import { memory } from '../rules/memory/memory.js';
import { fresh, isOver, isUnderWay, pairsOn, phaseOf } from '../rules/memory/state.js';
import type { CardView, Memory, MemoryOptions, MemoryView } from '../rules/memory/types.js';
import type { HandInView } from './hand-in/view.js';
import type { RaceView } from './race/view.js';
import type { RoomView } from './online/remote.js';
import type * as Any from './session.js';

export interface MemorySetup {
  readonly options: MemoryOptions;
  readonly seed?: string;
  /** The key under which games and results are stored. Without it, nothing is. */
  readonly persist?: string;
}

export interface MemoryStart {
  readonly pairs: number;
}

export type SessionRequest = Any.SessionRequest<Memory>;
export type SessionEvent = Any.SessionEvent<Memory, MemoryStart>;
export interface SessionView extends MemoryView, Any.SessionStatus {
  readonly room?: RoomView;
  readonly race?: RaceView;
  /** With `hand-in`, the id of the attempt that is being played. */
  readonly attempt?: string;
  /** For the game's parts alone: what they show of `hand-in`. */
  readonly handIn?: HandInView;
  /** For the game's parts alone: what that or a race adds to the result, and whether the pupil has yet to send it. */
  readonly closing?: {
    readonly receipt?: unknown;
    /** Takes the place of the game's own heading and figures. */
    readonly summary?: {
      readonly head: unknown;
      readonly figures: unknown;
      readonly again: string;
    };
    readonly actions?: unknown;
    readonly isToSend?: boolean;
  };
  readonly cards: readonly ShownCard[];
  /** For the game's parts alone: the players' names. */
  readonly names?: readonly string[];
  /** For the game's parts alone: whether this device's player has lost to another. */
  readonly beaten?: boolean;
  /** For the game's parts alone: the latest tap that was out of turn. Each is a new object. */
  readonly refusal?: { readonly index: number };
}

interface ShownCard extends CardView {
  /** For the game's parts alone: a word or letter to show on the card. */
  readonly badge?: string;
  /** Whether the card has been tapped, and the room has yet to answer. */
  readonly pending?: boolean;
}

/** The view while there is no board. */
export const NO_GAME: SessionView = {
  ...memory.view(fresh({ cards: [], pairs: {}, pile: [] }, {}), 0),
  phase: 'waiting',
  outcome: undefined,
  revealed: undefined,
};

const loadSaver = () => import('./memory-saver.js');

/** Storage takes a while to open, which a page can spend waiting for its deck. A game says if it fails. */
export function openStorage(): void {
  void Promise.allSettled([loadSaver().then(({ database }) => database())]);
}

/**
 * Round after round of memory. `onBoard` gets each board's faces in an order that gives nothing
 * away, so that their media can be loaded ahead.
 */
export function memoryDefinition(
  deck: Deck,
  setup: MemorySetup,
  onBoard: (faces: readonly Face[]) => void,
  rules = memory,
): Any.GameDefinition<Memory, MemoryStart> {
  const { options, seed, persist } = setup;
  return {
    rules,
    deal(last) {
      // A seed stands for its board, so only a win moves on to the next round.
      if (seed && last && phaseOf(last) !== 'won') return fresh(last.board, options);
      const pile = last?.board.pile ?? [];
      const random = seed ? seeded(pile.length ? `${seed}/${pile.length}` : seed) : Math.random;
      return memory.setup([deck], { ...options, pile }, random);
    },
    isUnderWay,
    isWanted: (state) => state.found.length > 0 || isOver(state),
    introduce({ board }) {
      onBoard(Object.values(board.pairs).flatMap(sidesOf));
      return { pairs: pairsOn(board) };
    },
    openSaver: persist
      ? async (onStatus) => (await loadSaver()).memorySaver(persist, deck, setup, rules, onStatus)
      : undefined,
  };
}
