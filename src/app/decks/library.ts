import type { Bundle } from '../../media/bundle.js';
import type { Listing } from '../../store/database.js';
import { eraseDeck, listDecks, saveDeck } from '../../store/decks.js';
import { newId } from '../../store/id.js';
import { HAS_WORKER } from '../offline/scope.js';
import { keyPrefixes } from '../results/records.js';

/** How many days a deleted deck can be restored for. */
export const BIN_DAYS = 30;
const DAY = 24 * 60 * 60 * 1000;

/** A clock that was set back gives a deck no more than its days to show. */
export const daysLeft = (binned: number): number =>
  Math.min(BIN_DAYS, Math.ceil(BIN_DAYS - (Date.now() - binned) / DAY));

const isExpired = ({ binned }: Listing) => !!binned && daysLeft(binned) <= 0;

export const erase = (id: string, isDue?: (listing: Listing) => boolean): Promise<void> =>
  eraseDeck(id, keyPrefixes(id), isDue);

/** Milliseconds for which the screen's own work comes first. */
const HEAD_START = 500;

async function keepPicturesOf(listings: readonly Listing[]) {
  await navigator.serviceWorker.ready;
  await new Promise((resolve) => setTimeout(resolve, HEAD_START));
  await (await import('../offline/saved-pictures.js')).keepSavedPictures(listings);
}

/** The user's own decks, with those in the bin. Without storage there are none, and the home screen says why. */
export async function loadLibrary(): Promise<Listing[]> {
  const listings = await listDecks().catch(() => []);
  // What cannot be erased now goes the next time.
  for (const { id } of listings.filter(isExpired)) erase(id, isExpired).catch(() => undefined);
  if (HAS_WORKER && listings.length) keepPicturesOf(listings).catch(() => undefined);
  return listings.filter((listing) => !isExpired(listing));
}

/** Asks the browser never to clear this site's storage by itself. Over plain HTTP it cannot. */
export function askToPersist(): void {
  if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
}

/** Stores a new deck, all or nothing, and returns its id. */
export async function addDeck(bundle: Bundle, id = newId()): Promise<string> {
  await saveDeck(id, bundle);
  askToPersist();
  return id;
}
