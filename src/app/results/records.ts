import { allAssigned } from '../../store/assigned.js';
import type { Assigned, Result, SavedGame } from '../../store/database.js';
import { readDeal } from '../../store/deals.js';
import { gamesUnder, lastGamesUnder } from '../../store/games.js';
import { allPractice } from '../../store/practice.js';
import { bestOf, resultsUnder } from '../../store/results.js';
import type { Entry } from '../decks/entry.js';
import type { DeckSize, Game } from '../games/definition.js';
import { levelIn, levelName, type Level } from '../games/level.js';
import { gameOf, GAMES } from '../games/index.js';
import { readAddress } from '../address.js';
import type { AppStrings } from '../strings.js';

/** What all of the app's keys begin with. */
export const PREFIX = 'flipdeck:';

/** A game stores itself and its results under this key. The app only reads them. */
export const persistKey = (deckId: string, level: Level, game: Game = gameOf(level)): string =>
  `${game.keyPrefix ?? `${PREFIX}${game.id}/`}${deckId}?${levelName(level)}`;

export const keyPrefixes = (deckId: string): string[] =>
  GAMES.map((game) => persistKey(deckId, {}, game));

interface Played {
  readonly deckId: string;
  readonly level: Level;
}

/** The results of one deck at one level, oldest first. */
export interface Series extends Played {
  readonly key: string;
  readonly results: Result[];
}

export interface Unfinished extends Played {
  readonly key: string;
  readonly date: number;
  readonly saved: unknown;
  /** Only a game that was left between two rounds has it. */
  readonly deal?: unknown;
}

export interface Records {
  /** Most recently played first. */
  readonly series: readonly Series[];
  /** The games that were left unfinished, latest first. */
  readonly unfinished: readonly Unfinished[];
  /** How many pairs are known, of each deck that has been practised. */
  readonly known?: ReadonlyMap<string, number>;
  /** The homework of each deck that is published or has results. */
  readonly reports?: ReadonlyMap<string, Assigned>;
  readonly unsaved?: boolean;
}

function playedAt(key: string): Played {
  const { id = '', query } = readAddress(key);
  return { deckId: id, level: levelIn(query) ?? {} };
}

const unfinishedOf = ({ key, date, data }: SavedGame): Unfinished => ({
  ...playedAt(key),
  key,
  date,
  saved: data,
});

async function betweenRounds(stored: SavedGame): Promise<Unfinished[]> {
  const one = unfinishedOf(stored);
  const game = gameOf(one.level);
  const deal = game.scoring(one.level) === 'grade' && (await readDeal(stored.id));
  return deal && game.isBetweenRounds?.(one.saved, deal) ? [{ ...one, deal }] : [];
}

async function loadUnfinished(): Promise<Unfinished[]> {
  const [underWay, resting] = await Promise.all([gamesUnder(PREFIX), lastGamesUnder(PREFIX)]);
  const waiting = await Promise.all(resting.map(betweenRounds));
  return [...underWay.map(unfinishedOf), ...waiting.flat()].sort((a, b) => b.date - a.date);
}

export async function loadRecords(): Promise<Records> {
  const stored = await Promise.all([
    resultsUnder(PREFIX),
    loadUnfinished(),
    allPractice(),
    allAssigned(),
  ]).catch(() => undefined);
  if (!stored) return { series: [], unfinished: [], unsaved: true };
  const [results, unfinished, practice, assigned] = stored;
  const reported = assigned.filter(({ publication, pupils }) => publication ?? pupils);

  const series = new Map<string, Series>();
  for (const result of results) {
    const { key } = result;
    const one = series.get(key) ?? { ...playedAt(key), key, results: [] };
    one.results.push(result);
    // Setting a key anew moves it to the end.
    series.delete(key);
    series.set(key, one);
  }
  return {
    known: new Map(practice.map(({ deckId, known }) => [deckId, known])),
    reports: new Map(reported.map((one) => [one.deckId, one])),
    series: [...series.values()].reverse(),
    unfinished,
  };
}

export function resultsAt(deckId: string, level: Level, records?: Records): Result[] | undefined {
  const wanted = persistKey(deckId, level);
  return records?.series.find(({ key }) => key === wanted)?.results;
}

/** Only results of one level can be compared, so a deck as a whole has no best. */
export const bestAt = (deckId: string, level: Level, records?: Records): Result | undefined =>
  bestOf(resultsAt(deckId, level, records) ?? []);

/** A deck's size, and how much of it is known if it has been practised. */
export function describeDeck(
  { id, pairs, pictures, cards }: DeckSize & Pick<Entry, 'cards'>,
  records: Records | undefined,
  strings: AppStrings,
): string {
  if (cards !== undefined) return strings.cards(cards);
  const known = records?.known?.get(id);
  const size = pairs < 2 && pictures ? strings.pictures(pictures) : strings.pairs(pairs);
  return known === undefined || !pairs
    ? size
    : `${size} · ${strings.known(Math.floor(100 * Math.min(1, known / pairs)))}`;
}
