import type { Attributes } from '../export/markup.js';
import type { AppGame, Level, Sized } from './games/game.js';
import { memoryGame } from './games/memory.js';
import { puzzleGame } from './games/puzzle.js';
import { prefer, preference } from './preferences.js';
import type { AppStrings } from './strings/en.js';

export type { Level };

export const GAMES = [memoryGame, puzzleGame];

/** A level's attributes tell which game it is of. */
export const gameOf = (level: Level): AppGame =>
  (level.mode ?? level.rows ?? level.cols) ? puzzleGame : memoryGame;

/** The game that a tap on a deck plays. None, for a deck that is too small for any. */
export const firstGameOf = (entry: Sized): AppGame | undefined =>
  GAMES.find((game) => game.canPlay(entry));

export function readLevel(query: string, game?: AppGame): Level {
  const given = new URLSearchParams(query);
  return (game ?? gameOf(Object.fromEntries(given))).read(given);
}

/** The level's one name, in links and in stored keys. */
export const levelName = (level: Level): string =>
  new URLSearchParams(level as Attributes).toString();

export const describeLevel = (level: Level, strings: AppStrings): string =>
  gameOf(level).describe(level, strings);

/** The rows that set a level. */
export function levelFields(
  level: Level,
  entry: Sized,
  strings: AppStrings,
  onChange: (level: Level) => void,
): unknown {
  const set = (name: string, value: string) =>
    onChange(readLevel(levelName({ ...level, [name]: value })));
  return gameOf(level).fields(level, entry, strings, set);
}

/** What the game's element needs in order to play a level. */
export const attributesOf = (level: Level, speak = false): Attributes => ({
  ...(level as Attributes),
  ...(level.relaxed && { relaxed: '' }),
  ...(speak && gameOf(level) === memoryGame && { speak: '' }),
});

/** The last level played, or the last custom one. */
type Kind = 'level' | 'custom';

const keyOf = (kind: Kind, { id }: Sized, game: AppGame) =>
  game === memoryGame ? (`${kind}:${id}` as const) : (`${kind}:${game.id}/${id}` as const);

export function rememberedLevel(entry: Sized, game: AppGame, kind: Kind = 'level'): Level {
  const name = preference(keyOf(kind, entry, game));
  return name ? game.within(entry, readLevel(name, game)) : game.usual(entry);
}

/** The usual level is not pinned, so that it grows with a deck that is being written. */
export function rememberLevel(entry: Sized, level: Level, kind: Kind = 'level'): void {
  const [game, name] = [gameOf(level), levelName(level)];
  prefer(keyOf(kind, entry, game), name === levelName(game.usual(entry)) ? '' : name);
}

export const speaks = (deckId: string): boolean => preference(`speak:${deckId}`) === 'on';

/** The same level at the next size, if the deck has one. */
export function nextLevel(level: Level, entry: Sized): Level | undefined {
  const game = gameOf(level);
  const next = game.ladder(entry, level).find((rung) => game.size(rung) > game.size(level));
  return next && { ...level, ...next };
}
