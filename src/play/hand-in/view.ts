import type { Receipt } from './receipts.js';

/** What the game shows: the form for a name, the assignment, practice of its misses, or all results. */
export type HandInStage = 'name' | 'homework' | 'practice' | 'results';

export interface HandInView {
  readonly stage: HandInStage;
  readonly name: string;
  /** Whether the page names the pupil. */
  readonly isNamed: boolean;
  /** The server that gets the results, if one does. */
  readonly host?: string;
  /** While it asks for a name, those who have begun on this device. */
  readonly known: readonly string[];
  /** This pupil's finished attempts, the latest first. */
  readonly receipts: readonly Receipt[];
}
