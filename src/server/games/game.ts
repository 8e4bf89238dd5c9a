import type { GenericSchema } from 'valibot';
import type { Deck } from '../../deck/deck.js';
import type { Random } from '../../deck/random.js';
import type { Game, Rules } from '../../rules/rules.js';

/** All that the server knows of one game. Its events go to everyone, so they must hold no secret. */
export interface RoomGame<G extends Game = Game> {
  readonly rules: Rules<G>;
  readonly mostSeats: number;
  /** What a page may send. */
  readonly options: GenericSchema<unknown, G['options']>;
  readonly action: GenericSchema<unknown, G['action']>;
  /** Throws a `Problem` if the game cannot be played with this deck. */
  check(deck: Deck): void;
  deal(deck: Deck, options: G['options'], table: Table, random: Random): G['state'];
  /** What everyone may know of the deck from the start. */
  shown(deck: Deck, state: G['state']): Deck;
  isOver(state: G['state']): boolean;
  /** The game as it goes on without these seats. */
  without(state: G['state'], seats: readonly number[]): G['state'];
  /** Parts what was dealt, which is stored once, from what each move changes. */
  split(state: G['state']): [dealt: object, changing: object];
}

export interface Table {
  readonly seats: number;
  /** Counts the room's games from 1. */
  readonly round: number;
}
