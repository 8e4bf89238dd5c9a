import type { Draft } from '../deck/draft.js';
import { allHomework, mergeHomework, type KeptHomework } from './assigned.js';
import { storableOf, type Storable } from './blobs.js';
import {
  atomically,
  type Result,
  type Round,
  type SavedGame,
  type StoredPractice,
  type Writing,
} from './database.js';
import { readDeal, storableDeal } from './deals.js';
import { listDecks, putDeck, readDeck, type StoredDeck } from './decks.js';
import { gamesUnder, lastGamesUnder } from './games.js';
import { allPractice } from './practice.js';
import { resultsUnder } from './results.js';
import { allRounds, mergeRound } from './rounds.js';

export interface Snapshot {
  readonly decks: readonly StoredDeck[];
  readonly results: readonly Result[];
  readonly practice: readonly StoredPractice[];
  readonly homework: readonly KeptHomework[];
  readonly rounds: readonly Round[];
  readonly games: readonly { readonly game: SavedGame; readonly deal: unknown }[];
}

/** Every deck, all practice, homework and races, with the results and saved games of all keys with this prefix. */
export async function takeSnapshot(prefix: string): Promise<Snapshot> {
  const decks = await Promise.all((await listDecks()).map(({ id }) => readDeck(id)));
  const games = [...(await gamesUnder(prefix)), ...(await lastGamesUnder(prefix))];
  return {
    decks: decks.filter((deck) => !!deck),
    results: await resultsUnder(prefix),
    practice: await allPractice(),
    homework: await allHomework(),
    rounds: await allRounds(),
    games: await Promise.all(games.map(async (game) => ({ game, deal: await readDeal(game.id) }))),
  };
}

/** Gives a title to a deck that would have the same one as its neighbour. */
export type Retitle = (title?: string) => string;

/**
 * A deck that has changed since stays as it is, and the snapshot's comes back beside it. Such a copy is
 * known again whatever its title, which follows the language.
 */
async function mergeDeck(
  writing: Writing,
  stored: StoredDeck,
  { storable, retitle, isCopy }: { storable: Storable; retitle: Retitle; isCopy?: boolean },
): Promise<boolean> {
  const listing = await writing.objectStore('listings').get(stored.id);
  if (!listing) {
    await putDeck(writing, stored, storable);
    return true;
  }
  // The results that come back with it are this deck's, and would be erased with it from the bin.
  if (listing.binned) await writing.objectStore('listings').put({ ...listing, binned: undefined });
  const present = await writing.objectStore('drafts').get(stored.id);
  const contentOf = (deck?: Draft) => JSON.stringify(isCopy ? { ...deck, title: undefined } : deck);
  if (contentOf(present) === contentOf(stored.deck)) return !!listing.binned;
  const { deck } = stored;
  const copy = {
    ...stored,
    id: `${stored.id}-${stored.changed.toString(36)}`,
    deck: present?.title === deck.title ? { ...deck, title: retitle(deck.title) } : deck,
  };
  return (await mergeDeck(writing, copy, { storable, retitle, isCopy: true })) || !!listing.binned;
}

/** A game that was finished on two devices has two dates, and one name. */
const identify = ({ key, date, game }: Result) => `${game ?? date} ${key}`;

/** Adding years of results at once would hold up the page. */
const RESULTS_PER_TASK = 250;

/** Adds what is missing, all or nothing, and replaces only practice that has come less far. */
export async function mergeSnapshot(
  snapshot: Snapshot,
  retitle: Retitle,
): Promise<{ decks: number; results: number }> {
  const storable = await storableOf(snapshot.decks.flatMap(({ media }) => [...media.values()]));
  const games = await Promise.all(
    snapshot.games.map(async ({ game, deal }) => ({ game, deal: await storableDeal(deal) })),
  );
  return atomically(async (writing) => {
    let decks = 0;
    for (const deck of snapshot.decks)
      if (await mergeDeck(writing, deck, { storable, retitle })) decks++;

    const results = writing.objectStore('results');
    const known = new Set((await results.getAll()).map(identify));
    const missing = snapshot.results.filter((result) => !known.has(identify(result)));
    for (let first = 0; first < missing.length; first += RESULTS_PER_TASK) {
      const some = missing.slice(first, first + RESULTS_PER_TASK);
      await Promise.all(some.map((result) => results.add(result)));
    }

    for (const { game, deal } of games) {
      if (await writing.objectStore('games').count(game.id)) continue;
      await writing.objectStore('games').put(game);
      await writing.objectStore('deals').put(deal, game.id);
    }
    for (const practice of snapshot.practice) {
      const present = await writing.objectStore('practice').get(practice.deckId);
      if (practice.rounds > (present?.rounds ?? 0))
        await writing.objectStore('practice').put(practice);
    }
    let handIns = 0;
    for (const homework of snapshot.homework) handIns += await mergeHomework(writing, homework);
    for (const round of snapshot.rounds) handIns += await mergeRound(writing, round);
    return { decks, results: missing.length + handIns };
  });
}
