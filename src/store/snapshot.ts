import {
  atomically,
  database,
  type Result,
  type SavedGame,
  type StoredPractice,
  type Writing,
} from './database.js';
import { listDecks, putDeck, readDeck, type StoredDeck } from './decks.js';
import { gamesUnder, lastGamesUnder } from './games.js';
import { allPractice } from './practice.js';
import { resultsUnder } from './results.js';

export interface Snapshot {
  readonly decks: readonly StoredDeck[];
  readonly results: readonly Result[];
  readonly practice: readonly StoredPractice[];
  readonly games: readonly { readonly game: SavedGame; readonly deal: unknown }[];
}

/** Every deck and all practice, with the results and saved games of all keys with this prefix. */
export async function takeSnapshot(prefix: string): Promise<Snapshot> {
  const db = await database();
  const decks = await Promise.all((await listDecks()).map(({ id }) => readDeck(id)));
  const games = [...(await gamesUnder(prefix)), ...(await lastGamesUnder(prefix))];
  return {
    decks: decks.filter((deck) => !!deck),
    results: await resultsUnder(prefix),
    practice: await allPractice(),
    games: await Promise.all(
      games.map(async (game) => ({ game, deal: await db.get('deals', game.id) })),
    ),
  };
}

/** A deck that has changed since stays as it is, and the snapshot's comes back beside it. */
async function mergeDeck(writing: Writing, stored: StoredDeck): Promise<boolean> {
  const listing = await writing.objectStore('listings').get(stored.id);
  if (!listing || listing.binned) {
    await putDeck(writing, stored);
    return true;
  }
  const present = await writing.objectStore('drafts').get(stored.id);
  if (JSON.stringify(present) === JSON.stringify(stored.deck)) return false;
  return mergeDeck(writing, { ...stored, id: `${stored.id}-${stored.changed.toString(36)}` });
}

const identify = ({ key, date }: Result) => `${date} ${key}`;

/** Adds what is missing, all or nothing, and replaces only practice that has come less far. */
export const mergeSnapshot = (snapshot: Snapshot): Promise<{ decks: number; results: number }> =>
  atomically(async (writing) => {
    let decks = 0;
    for (const deck of snapshot.decks) if (await mergeDeck(writing, deck)) decks++;

    const results = writing.objectStore('results');
    const known = new Set((await results.getAll()).map(identify));
    const missing = snapshot.results.filter((result) => !known.has(identify(result)));
    await Promise.all(missing.map((result) => results.add(result)));

    for (const { game, deal } of snapshot.games) {
      if (await writing.objectStore('games').count(game.id)) continue;
      await writing.objectStore('games').put(game);
      await writing.objectStore('deals').put(deal, game.id);
    }
    for (const practice of snapshot.practice) {
      const present = await writing.objectStore('practice').get(practice.deckId);
      if (practice.rounds > (present?.rounds ?? 0))
        await writing.objectStore('practice').put(practice);
    }
    return { decks, results: missing.length };
  });
