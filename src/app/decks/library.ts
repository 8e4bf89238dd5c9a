import type { Bundle } from '../../media/bundle.js';
import type { Listing } from '../../store/database.js';
import { eraseDeck, listDecks, saveDeck } from '../../store/decks.js';
import { newId } from '../../store/id.js';
import { keyPrefixes } from '../records.js';

/** A tab that is closed leaves its deleted decks in the bin. They stay this long, in case it is open. */
const BIN_LIFETIME = 60 * 60 * 1000;

export const erase = (id: string): Promise<void> => eraseDeck(id, keyPrefixes(id));

/** The user's own decks. Without storage there are none, and the home screen says why. */
export async function loadLibrary(): Promise<Listing[]> {
  const listings = await listDecks().catch(() => []);
  for (const { id, binned } of listings) {
    if (binned && binned < Date.now() - BIN_LIFETIME) erase(id).catch(() => undefined);
  }
  return listings.filter(({ binned }) => !binned);
}

/** Asks the browser never to clear this site's storage by itself. Over plain HTTP it cannot. */
export function askToPersist(): void {
  if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
}

export const isPersistent = async (): Promise<boolean> =>
  'storage' in navigator && navigator.storage.persisted().catch(() => false);

/** Stores a new deck, all or nothing, and returns its id. */
export async function addDeck(bundle: Bundle, id = newId()): Promise<string> {
  await saveDeck(id, bundle);
  askToPersist();
  return id;
}
