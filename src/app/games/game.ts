import type { Entry } from '../decks/entry.js';
import type { AppStrings } from '../strings/en.js';

/** Attribute values as a link gives them. The game itself checks them, and says what is wrong. */
export type Level = Readonly<Partial<Record<string, string>>>;

export type Sized = Pick<Entry, 'id' | 'pairs' | 'pictures'>;

/** What the app knows of one of its games. */
export interface AppGame {
  /** Part of links and of stored keys, so it must not change. */
  readonly id: 'memory' | 'puzzle';
  readonly tag: 'memory-game' | 'picture-puzzle';
  canPlay(entry: Sized): boolean;
  /** A level with its attributes in the one order and form that names it. */
  read(query: URLSearchParams): Level;
  usual(entry: Sized): Level;
  /** The level that is played when this one is asked for. */
  within(entry: Sized, level: Level): Level;
  /** The sizes to offer beside this level, the smallest first. */
  ladder(entry: Sized, level: Level): Level[];
  /** How many cards or tiles there are. */
  size(level: Level): number;
  /** A size as a number and its unit. */
  label(level: Level, strings: AppStrings): [string, string];
  describe(level: Level, strings: AppStrings): string;
  /** The rows that set a level. */
  fields(
    level: Level,
    entry: Sized,
    strings: AppStrings,
    set: (name: string, value: string) => void,
  ): unknown;
}
