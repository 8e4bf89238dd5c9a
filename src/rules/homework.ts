import type { Deck } from '../deck/deck.js';
import type { Memory } from './memory/types.js';

/** What the teacher chose. */
export type HomeworkOptions = Memory['options'] & {
  readonly matched?: 'remove';
  readonly speak?: boolean;
  /** The language of the game's own words. */
  readonly lang?: string;
};

/** A published deck, as its pupils get it. */
export interface Homework {
  readonly deck: Deck;
  readonly options: HomeworkOptions;
}

/** One finished assignment, as it is handed in. */
export interface Attempt {
  /** Random, and the same each time that this attempt is sent. */
  readonly id: string;
  readonly name: string;
  readonly grade: number;
  readonly seconds: number;
  /** The `pairName` of each pair that was asked. */
  readonly pairs: readonly string[];
  readonly missed: readonly { readonly pair: string; readonly words: readonly string[] }[];
}

/** An attempt that has arrived. */
export interface Result extends Attempt {
  /** When, as an ISO date. */
  readonly at: string;
}

/** What the server writes into the page of a short link. It has no homework if that is gone, or storage fails. */
export interface HomeworkPage {
  readonly code: string;
  readonly homework?: Homework;
  readonly isGone: boolean;
}
