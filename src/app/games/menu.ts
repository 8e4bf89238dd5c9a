import type { AppStrings } from '../strings.js';
import type { DeckSize, Level, LevelGame } from './definition.js';
import { LEVEL_GAMES } from './index.js';

/** One row of the list of what to play. */
export interface Way {
  readonly name: string;
  readonly hint: string;
  readonly emoji: string;
  readonly isChosen: boolean;
  readonly choose: () => void;
}

/** What is chosen of one game. */
export interface Choice {
  readonly deck: DeckSize;
  readonly strings: AppStrings;
  readonly level: Level;
  /** Whether Play opens a room. */
  readonly isOnline?: boolean;
  /** Whether Large and calm decides about the clock. */
  readonly isCalm?: boolean;
  /** Whether the game will run without the app, and so without its Practice. */
  readonly isOutsideApp?: boolean;
  /** Changes some of the level's attributes. Without `isOnline`, that stays as it is. */
  readonly set: (change: Level, isOnline?: boolean) => void;
}

/** The controls that choose one game's level. */
export interface GameMenu {
  /** Its rows. One is chosen, in case the game is. */
  ways(choice: Choice): Way[];
  /** What the chosen way asks next, such as who plays. */
  questions(choice: Choice): unknown;
  /** A few sizes, the smallest first, with what they count and each one's label. */
  sizes(deck: DeckSize): Level[];
  sizesName(strings: AppStrings): string;
  sizeLabel(level: Level): string;
  /** The rows for any size, and for the options that few people need. */
  fields(choice: Choice): unknown;
  /** Rows that say all that `ways` and `questions` do, where there is no room for those. */
  modeFields(choice: Choice): unknown;
}

export type Menus = Map<LevelGame, GameMenu>;

export async function loadMenus(games = LEVEL_GAMES): Promise<Menus> {
  const load = async (game: LevelGame) => [game, (await game.loadMenu()).menu] as const;
  return new Map(await Promise.all(games.map(load)));
}
