import type { GenericSchema } from 'valibot';
import type { Deck } from '../../../deck/deck.js';
import type { Random } from '../../../deck/random.js';
import type { Game, Rules } from '../../../rules/rules.js';

/** All that the server knows of one game. Its events go to everyone, so they must hold no secret. */
export interface RoomGame<G extends Game = Game> {
  readonly rules: Rules<G>;
  readonly mostSeats: number;
  /** Whether every player brings a deck, and not the host alone. */
  readonly hasOwnDecks: boolean;
  /** What a page may send. */
  readonly options: GenericSchema<unknown, G['options']>;
  readonly action: GenericSchema<unknown, G['action']>;
  /** Throws a `Problem` if the game cannot be played with this deck. */
  check(deck: Deck): void;
  deal(decks: Decks, options: G['options'], round: Round<G>, random: Random): G['state'];
  /** What everyone may know of the deck from the start. */
  shown(decks: Decks, state: G['state']): Deck | undefined;
  /** Without that, what one seat may. */
  known?(state: G['state'], seat: number): Deck | undefined;
  /** The rules' view. It may leave out what a page still has from `told`, an earlier state. */
  view(state: G['state'], seat: number, told?: G['state']): G['view'];
  /** Whether an action only says something, and so is no move in the game. */
  isTalk?(action: G['action']): boolean;
  isOver(state: G['state']): boolean;
  /** The game as it goes on without these seats. */
  without(state: G['state'], seats: readonly number[]): G['state'];
  /** The keys of its state that hold what was dealt or seldom changes, which is stored apart. */
  readonly dealt: readonly string[];
}

export type Decks = readonly [Deck, ...Deck[]];

export interface Round<G extends Game = Game> {
  readonly seats: number;
  /** Counts the room's games from 1. */
  readonly round: number;
  /** The game before, and the seat that each player had in it. */
  readonly last?: { readonly state: G['state']; readonly seats: readonly number[] };
}
