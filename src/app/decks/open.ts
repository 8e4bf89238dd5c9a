import { finish } from '../../deck/draft.js';
import { readdress } from '../../deck/media.js';
import { unpackDeck } from '../../import/link.js';
import { loadableAddresses } from '../../media/addresses.js';
import { listingOf, type StoredDeck } from '../../store/decks.js';
import { packedDeckOf } from '../address.js';
import type { App } from '../context.js';
import { openBuiltIn } from './built-in.js';
import { readLatest } from './unsaved.js';
import { canHandOut, entryOf, type OpenEntry } from './entry.js';

/** Opens a built-in deck, the deck that a link carries, or one of the library. Nothing, if there is no such deck. */
export async function openEntry(id: string, app: App): Promise<OpenEntry | undefined> {
  const { strings } = app;
  const known = await openBuiltIn(id, app);
  if (known || !id) return known;
  const packed = packedDeckOf(id);
  if (packed !== undefined) {
    const deck = await unpackDeck(packed);
    return { ...entryOf(listingOf(id, deck, 0), strings), origin: 'link', deck };
  }
  const stored = await readLatest(id);
  if (!stored) return undefined;
  const listed = entryOf(listingOf(id, stored.deck, stored.changed), strings);
  const entry = { ...listed, deck: finish(stored.deck) };
  return Object.assign(entry, {
    deck: readdress(entry.deck, loadableAddresses(stored.media, entry)),
  });
}

/** A deck with its files, to hand out or to print. A built-in one comes with its entry. */
export async function openBundle(
  id: string,
  app: App,
): Promise<(StoredDeck & { readonly builtIn?: OpenEntry }) | undefined> {
  const builtIn = await openBuiltIn(id, app);
  if (!builtIn) return readLatest(id);
  if (!canHandOut(builtIn)) return undefined;
  return { id, deck: builtIn.deck, media: new Map(), changed: 0, builtIn };
}
