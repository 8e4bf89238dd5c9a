import type { Deck } from '../../deck/deck.js';
import type { Attributes } from '../../export/markup.js';
import type { DeckSize, Level, LevelGame } from './definition.js';
import { firstGameOf, gameNamed, gameOf, prefixOf } from './index.js';
import { isCalm, prefer, preference } from '../preferences.js';
import type { AppStrings } from '../strings.js';

export type { Level };

/** Without `game`, the level's attributes tell which it is of. */
export function readLevel(query: string | URLSearchParams, game?: LevelGame): Level {
  const given = new URLSearchParams(query);
  return (game ?? gameOf(Object.fromEntries(given))).read(given);
}

/** The level that an address asks for, if it asks for anything. */
export const levelIn = (query: URLSearchParams, game?: LevelGame): Level | undefined =>
  query.toString() ? readLevel(query, game) : undefined;

/** The level's one name, in links and in stored keys. */
export const levelName = (level: Level): string =>
  new URLSearchParams(level as Attributes).toString();

export const describeLevel = (level: Level, strings: AppStrings): string =>
  gameOf(level).describe(level, strings);

/** A level with some attributes changed. `0` takes one away. */
export const changeLevel = (level: Level, change: Level): Level =>
  readLevel(levelName({ ...level, ...change }), gameOf(level));

/** The level that is played for a chosen one. Large and calm changes it, and leaves the choice alone. */
export const playedLevel = (level: Level): Level =>
  isCalm() ? changeLevel(level, gameOf(level).calm?.(level) ?? {}) : level;

/** What a game's element needs in order to play a level outside the app. `id` is the deck's. */
export function attributesOf(deck: Deck, level: Level, speak = false, id?: string): Attributes {
  const game = gameOf(level);
  return { ...game.attributes(level, deck, id), ...(speak && game.canSpeak && { speak: '' }) };
}

const keyOf = ({ id }: DeckSize, game: LevelGame) => `level:${prefixOf(game, '/')}${id}` as const;

export function rememberedLevel(entry: DeckSize, game: LevelGame): Level {
  const name = preference(keyOf(entry, game));
  return name ? game.within(entry, readLevel(name, game)) : game.usual(entry, isCalm());
}

/** The usual level is not pinned, so that it grows with a deck that is being written. */
export function rememberLevel(entry: DeckSize, level: Level): void {
  const [game, name] = [gameOf(level), levelName(level)];
  // A challenge is one board, and no way to play a deck.
  if (level.layout) return;
  prefer(keyOf(entry, game), name === levelName(game.usual(entry, isCalm())) ? '' : name);
  prefer(`game:${entry.id}`, game.id);
}

/** The game that a deck was last set to, or else its first. */
export function rememberedGame(entry: DeckSize): LevelGame | undefined {
  const game = gameNamed(preference(`game:${entry.id}`) ?? '');
  return game?.canPlay(entry) ? game : firstGameOf(entry);
}

export const speaks = (deckId: string): boolean => preference(`speak:${deckId}`) === 'on';

/** The same level at the next size, if the deck has one. */
export function nextLevel(level: Level, entry: DeckSize): Level | undefined {
  const game = gameOf(level);
  const next = game.ladder(entry).find((rung) => game.size(rung) > game.size(level));
  return next && !level.layout ? { ...level, ...next } : undefined;
}
