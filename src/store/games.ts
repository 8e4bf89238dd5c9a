import { atomically, database, startingWith, type SavedGame, type Writing } from './database.js';
import { photoOf, readDeal, storableDeal } from './deals.js';
import { newId } from './id.js';

/** How long a game that was finished or taken over stays, for the tab that may still show it. */
const SPENT_LIFETIME = 24 * 60 * 60 * 1000;

/** One page's own place to save a game. No two pages write to the same one. */
export interface Slot<Deal, Data> {
  readonly stored?: { readonly id: string; readonly deal: Deal; readonly data: Data };
  save(deal: Deal, data: Data, underWay: boolean): Promise<void>;
}

const tabKeyOf = (key: string) => `flipdeck:game:${key}`;

const isOpen = ({ underWay, taken }: SavedGame) => underWay && !taken;

async function newestFirst<Data>(keys: string | IDBKeyRange) {
  const games = await (await database()).getAllFromIndex('games', 'key', keys);
  return (games as SavedGame<Data>[]).sort((a, b) => b.date - a.date);
}

/** The latest game of each key with this prefix, if it is finished, since the next one follows from it. */
export async function lastGamesUnder(prefix: string): Promise<SavedGame[]> {
  const latest = new Map(
    (await newestFirst(startingWith(prefix))).reverse().map((game) => [game.key, game]),
  );
  return [...latest.values()].filter(({ underWay }) => !underWay);
}

/** The unfinished games of all keys with this prefix, newest first. */
export async function gamesUnder<Data>(prefix: string): Promise<SavedGame<Data>[]> {
  return (await newestFirst<Data>(startingWith(prefix))).filter(isOpen);
}

/** Deletes the games, finished or not, that were last played before this date under keys with this prefix. */
export const dropGames = (prefix: string, before: number): Promise<void> =>
  atomically(async (writing) => {
    const [games, deals] = [writing.objectStore('games'), writing.objectStore('deals')];
    const all = await games.index('key').getAll(startingWith(prefix));
    const old = all.filter(({ date }) => date < before);
    await Promise.all(old.flatMap(({ id }) => [games.delete(id), deals.delete(id)]));
  });

/** The name of the game that this tab has just finished under a key. Every tab that played it has the same. */
export async function finishedGame(writing: Writing, key: string): Promise<string | undefined> {
  // Only once this has answered is the game's last save sure to have named its record.
  const games = await writing.objectStore('games').index('key').getAll(key);
  const own = games.find(({ id }) => id === sessionStorage.getItem(tabKeyOf(key)));
  return own && !own.underWay ? (own.data as { game?: string }).game : undefined;
}

/**
 * Opens a slot on the game that this tab was playing before a reload. Failing that it takes the
 * newest unfinished game, which is how a game outlives its tab, or else the last finished one.
 */
export async function openSlot<Deal, Data>(
  key: string,
  fits: (deal: Deal, data: Data) => boolean,
): Promise<Slot<Deal, Data>> {
  const id = newId();
  const tabKey = tabKeyOf(key);
  const source = await findSource(key, sessionStorage.getItem(tabKey), fits);
  let written: Deal | undefined;
  let preparing: Promise<unknown> | undefined;

  /** A photo can take a while to read, and a later save must not overtake it. */
  function inTurn(deal: Deal) {
    const prepare = () => storableDeal(deal);
    return (preparing = preparing?.then(prepare, prepare) ?? prepare());
  }

  return {
    stored: source,
    async save(deal, data, underWay) {
      // Any other save begins at once, so that a read which follows it finds it.
      const storable = (photoOf(deal) ?? preparing) ? await inTurn(deal) : deal;
      const transaction = (await database()).transaction(['games', 'deals'], 'readwrite');
      const games = transaction.objectStore('games');
      const deals = transaction.objectStore('deals');

      async function claim() {
        sessionStorage.setItem(tabKey, id);
        for (const game of await games.index('key').getAll(key)) {
          // A source that has moved on since it was read belongs to a tab that is still playing.
          if (game.id === source?.id && game.date === source.date) {
            await games.put({ ...game, taken: true });
          } else if (game.id !== id && !isOpen(game) && game.date < Date.now() - SPENT_LIFETIME) {
            await Promise.all([games.delete(game.id), deals.delete(game.id)]);
          }
        }
      }

      async function write() {
        // Another page may have cleared this one's records away while it lay idle.
        const isKnown = await games.count(id);
        if (!isKnown) await claim();
        if (!isKnown || deal !== written) await deals.put(storable, id);
        await games.put({ id, key, date: Date.now(), underWay, data });
      }

      await Promise.all([write(), transaction.done]);
      written = deal;
    },
  };
}

async function findSource<Deal, Data>(
  key: string,
  ownId: string | null,
  fits: (deal: Deal, data: Data) => boolean,
) {
  const games = await newestFirst<Data>(key);
  for (const game of [
    ...games.filter(({ id, underWay }) => id === ownId && underWay),
    ...games.filter(isOpen),
    ...games.filter(({ underWay }) => !underWay),
  ]) {
    const deal = (await readDeal(game.id)) as Deal | undefined;
    if (deal && fits(deal, game.data)) return { ...game, deal };
  }
  return undefined;
}
