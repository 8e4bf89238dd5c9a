import { emojiIn } from '../../pictures/used.js';
import type { Listing } from '../../store/database.js';
import { readDraft } from '../../store/decks.js';
import { keepPictures } from './keep.js';

/** The revision of each deck that this page has looked through. */
const seen = new Map<string, number>();

/** Keeps the library's pictures that the user's decks use, however the decks came to be stored. */
export async function keepSavedPictures(listings: readonly Listing[]): Promise<void> {
  for (const { id, changed, binned } of listings) {
    if (binned || seen.get(id) === changed) continue;
    seen.set(id, changed);
    const draft = await readDraft(id);
    if (draft) keepPictures(emojiIn(draft));
  }
}
