import type { DeckSize, Level } from '../games/definition.js';
import type { AppStrings } from '../strings.js';

/** One row of the list of what to play. */
export interface Way {
  readonly name: string;
  readonly hint: string;
  readonly emoji: string;
  readonly isChosen: boolean;
  readonly choose: () => void;
}

/** What is chosen of one game on a deck's page. */
export interface Choice {
  readonly deck: DeckSize;
  readonly strings: AppStrings;
  readonly level: Level;
  /** Whether Play opens a room. */
  readonly isOnline: boolean;
  /** Changes some of the level's attributes. Without `isOnline`, that stays as it is. */
  readonly set: (change: Level, isOnline?: boolean) => void;
}

/** What a deck's page offers of one game. */
export interface GameMenu {
  /** Its rows. One is chosen, in case the game is. */
  ways(choice: Choice): Way[];
  /** What the chosen way asks next, such as who plays. */
  questions(choice: Choice): unknown;
  /** A few sizes, the smallest first, with what they count and each one's label. */
  sizes(deck: DeckSize): Level[];
  sizesName(strings: AppStrings): string;
  sizeLabel(level: Level): string;
  /** Its rows behind More, after the definition's `fields`. */
  moreFields?(choice: Choice): unknown;
}
