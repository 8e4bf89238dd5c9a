import type { Deck } from '../deck/deck.js';
import type { Random } from '../deck/random.js';

/** The seat of whoever runs the game. It alone may let time pass. */
export const AUTHORITY = -1;

/** The timed action. `time` is the game's own clock, in milliseconds. */
export interface Tick {
  readonly type: 'tick';
  readonly time: number;
}

/** The types that make up one game. State is plain, immutable JSON. */
export interface Game {
  options: unknown;
  state: { readonly time: number };
  action: { readonly type: string };
  event: { readonly type: string };
  view: object;
}

export interface Step<G extends Game> {
  readonly state: G['state'];
  readonly events: readonly G['event'][];
}

export interface Refusal {
  readonly refused: string;
}

export interface Rules<G extends Game> {
  setup(decks: readonly [Deck, ...Deck[]], options: G['options'], random: Random): G['state'];
  apply(
    state: G['state'],
    seat: number,
    action: G['action'] | Tick,
    random: Random,
  ): Step<G> | Refusal;
  /** All that a seat may know. */
  view(state: G['state'], seat: number): G['view'];
  /** The next tick that would change more than the time. */
  due(state: G['state']): Tick | undefined;
  /** Whether the game's clock runs. */
  running(state: G['state']): boolean;
}
