import { isDecklist, pileSizes } from '../deck/decklist.js';
import { filledSides, type Draft } from '../deck/draft.js';
import { mediaOf } from '../deck/media.js';
import type { Bundle } from '../media/bundle.js';
import { eraseAssignedOf } from './assigned.js';
import { fromBytes, storableOf, type Storable, type StoredBlob } from './blobs.js';
import {
  atomically,
  database,
  startingWith,
  within,
  type Listing,
  type Writing,
} from './database.js';
import { eraseRoundsOf } from './rounds.js';

/** A deck of the library. Its `deck` is a draft. */
export interface StoredDeck extends Bundle {
  readonly id: string;
  readonly changed: number;
}

/** A cover shows this many faces, pictures first. */
const COVER_FACES = 3;

export function listingOf(id: string, draft: Draft, changed: number): Listing {
  const { title, cards } = draft;
  const pairs = cards.map(filledSides).filter(({ length }) => length);
  const faces = pairs.flat();
  const pictures = new Map(faces.flatMap((face) => (face.image ? [[face.image, face]] : [])));
  const cover = new Set([...pictures.values(), ...faces.filter(({ image }) => !image)]);
  return {
    id,
    title: title?.trim() ?? '',
    pairs: pairs.length,
    pictures: pictures.size,
    ...(isDecklist(draft) && { cards: pileSizes(draft)[0] }),
    cover: [...cover].slice(0, COVER_FACES),
    changed,
  };
}

/** Every deck, those in the bin included, the latest changed first. */
export async function listDecks(): Promise<Listing[]> {
  return (await (await database()).getAll('listings')).sort((a, b) => b.changed - a.changed);
}

export async function readDeck(id: string): Promise<StoredDeck | undefined> {
  const transaction = (await database()).transaction(['listings', 'drafts', 'media']);
  const [listing, deck, keys, blobs] = await Promise.all([
    transaction.objectStore('listings').get(id),
    transaction.objectStore('drafts').get(id),
    transaction.objectStore('media').getAllKeys(within(id)),
    transaction.objectStore('media').getAll(within(id)),
  ]);
  if (!listing || listing.binned || !deck) return undefined;
  const media = new Map(
    keys.map(([, address], index) => [address, fromBytes(blobs[index] as StoredBlob)]),
  );
  return { id, changed: listing.changed, deck, media };
}

export const readDraft = async (id: string): Promise<Draft | undefined> =>
  (await database()).get('drafts', id);

export async function readMedium(id: string, address: string): Promise<Blob | undefined> {
  const stored = await (await database()).get('media', [id, address]);
  return stored && fromBytes(stored);
}

/** Writes a deck, and those of its media that are not stored yet. */
export async function putDeck(
  writing: Writing,
  { id, changed, deck, media }: StoredDeck,
  storable: Storable,
) {
  const blobs = writing.objectStore('media');
  const stored = new Set((await blobs.getAllKeys(within(id))).map(([, address]) => address));
  await Promise.all([
    writing.objectStore('drafts').put(deck, id),
    writing.objectStore('listings').put(listingOf(id, deck, changed)),
    ...mediaOf(deck).map(async (address) => {
      const blob = !stored.has(address) && media.get(address);
      if (blob) await blobs.put(storable(blob), [id, address]);
    }),
  ]);
}

/**
 * Stores a new deck, or a change to the one that was read with the date `base`. Returns the new
 * date, or nothing if another tab has changed or deleted the deck since, whose work then stands.
 */
export async function saveDeck(
  id: string,
  bundle: Bundle,
  base?: number,
): Promise<number | undefined> {
  const storable = await storableOf([...bundle.media.values()]);
  return atomically(async (writing) => {
    const listing = await writing.objectStore('listings').get(id);
    if ((listing?.binned ? undefined : listing?.changed) !== base) return undefined;
    const changed = Math.max(Date.now(), (base ?? 0) + 1);
    await putDeck(writing, { ...bundle, id, changed }, storable);
    return changed;
  });
}

/** Frees the media that a deck no longer uses. Saving keeps them, so that edits can be undone. */
export const dropUnusedMedia = (id: string): Promise<void> =>
  atomically(async (writing) => {
    const blobs = writing.objectStore('media');
    const used = new Set(mediaOf((await writing.objectStore('drafts').get(id)) ?? { cards: [] }));
    const unused = (await blobs.getAllKeys(within(id))).filter(([, one]) => !used.has(one));
    await Promise.all(unused.map((key) => blobs.delete(key)));
  });

/** Puts a deck in the bin, or takes it out again. */
export const binDeck = (id: string, isBinned: boolean): Promise<void> =>
  atomically(async (writing) => {
    const listings = writing.objectStore('listings');
    const listing = await listings.get(id);
    if (listing) await listings.put({ ...listing, binned: isBinned ? Date.now() : undefined });
  });

/**
 * Deletes a deck for good, with its homework, and the games and results whose keys have these prefixes. Another tab
 * may have restored it, so it goes only if it `isDue`: by default, if it is in the bin.
 */
export const eraseDeck = (
  id: string,
  prefixes: readonly string[],
  isDue = ({ binned }: Listing) => !!binned,
): Promise<void> =>
  atomically(async (writing) => {
    const listing = await writing.objectStore('listings').get(id);
    if (!listing || !isDue(listing)) return;
    const [results, games] = [writing.objectStore('results'), writing.objectStore('games')];
    const ranges = prefixes.map(startingWith);
    const resultKeys = (
      await Promise.all(ranges.map((range) => results.index('key').getAllKeys(range)))
    ).flat();
    const gameIds = (
      await Promise.all(ranges.map((range) => games.index('key').getAllKeys(range)))
    ).flat();
    await Promise.all([
      writing.objectStore('listings').delete(id),
      writing.objectStore('drafts').delete(id),
      writing.objectStore('practice').delete(id),
      writing.objectStore('media').delete(within(id)),
      eraseAssignedOf(writing, id),
      eraseRoundsOf(writing, id),
      ...resultKeys.map((key) => results.delete(key)),
      ...gameIds.flatMap((game) => [games.delete(game), writing.objectStore('deals').delete(game)]),
    ]);
  });
