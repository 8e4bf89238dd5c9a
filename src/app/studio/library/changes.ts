import { MAX_CHARACTERS } from '../../../deck/deck.js';
import { binDeck, saveDeck } from '../../../store/decks.js';
import { readLatest } from '../../decks/autosave.js';
import { addDeck, erase } from '../../decks/library.js';

/** Something done to the library. It can be undone until it is settled. */
export interface Change {
  undo(): Promise<unknown>;
  settle?(): Promise<unknown>;
}

async function read(id: string) {
  const stored = await readLatest(id);
  if (!stored) throw new DOMException('', 'NotFoundError');
  return stored;
}

export async function rename(id: string, title?: string): Promise<Change> {
  const { deck, media, changed } = await read(id);
  // Another tab has saved in between, so this starts again from its deck.
  if (!(await saveDeck(id, { deck: { ...deck, title }, media }, changed))) return rename(id, title);
  return { undo: () => rename(id, deck.title) };
}

export async function remove(id: string): Promise<Change> {
  await binDeck(id, true);
  return { undo: () => binDeck(id, false), settle: () => erase(id) };
}

export async function duplicate(id: string, title: string): Promise<Change> {
  const { deck, media } = await read(id);
  const copy = await addDeck({
    deck: { ...deck, title: Array.from(title).slice(-MAX_CHARACTERS).join('') },
    media,
  });
  return { undo: async () => (await remove(copy)).settle?.() };
}
