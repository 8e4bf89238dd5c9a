import type { Card, Theme } from '../../src/deck/deck.js';
import type { Result } from '../../src/rules/homework.js';
import type { Racer, RacePhase } from '../../src/rules/race/types.js';

export interface RacePlayer extends Racer {
  /** The pupil's own, or else the animal's in the element's language. */
  readonly name: string;
}

/** How a round went. */
export interface RoundReport {
  /** It is the same each time that this round is told of. */
  readonly id: string;
  /** The round's pairs, by the names that the results use. */
  readonly pairs: readonly { readonly pair: string; readonly card: Card }[];
  /** The best first. */
  readonly results: readonly Result[];
}

/** How pupils get in. */
export interface Entrance {
  /** What the QR code holds. */
  readonly link: string;
  /** Where the PIN is typed. */
  readonly address: string;
  /** Whether no other device can reach the server. */
  readonly isLocal: boolean;
}

export interface RaceView {
  readonly phase: 'waiting' | RacePhase | 'closed';
  readonly pin?: string;
  readonly entrance?: Entrance;
  readonly title?: string;
  readonly theme?: Theme;
  /** In the order of joining. */
  readonly players: readonly RacePlayer[];
  /** The pairs that each pupil has to find. */
  readonly total: number;
  readonly teams: number;
  readonly round: number;
  readonly locked: boolean;
  /** Whole seconds. They are below 0 in the countdown. */
  readonly seconds: number;
  readonly secondsLeft?: number;
  readonly report?: RoundReport;
  /** Whether the view is up to date. */
  readonly isLive: boolean;
}

export const NO_RACE: RaceView = {
  phase: 'waiting',
  players: [],
  total: 0,
  teams: 0,
  round: 0,
  locked: false,
  seconds: 0,
  isLive: false,
};
