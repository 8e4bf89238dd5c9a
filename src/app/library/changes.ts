import { MAX_CHARACTERS } from '../../deck/deck.js';
import { withoutIsolates } from '../../locales/format.js';
import { binDeck, saveDeck } from '../../store/decks.js';
import { dropEdits, readLatest } from '../decks/unsaved.js';
import { addDeck, erase } from '../decks/library.js';
import type { FormStrings } from '../forms/strings.js';

/** Something done to one deck of the library. */
export interface Change {
  readonly id: string;
  undo(): Promise<unknown>;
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
  return { id, undo: () => rename(id, deck.title) };
}

export async function remove(id: string): Promise<Change> {
  await binDeck(id, true);
  return { id, undo: () => binDeck(id, false) };
}

export async function restore(id: string): Promise<Change> {
  await binDeck(id, false);
  return { id, undo: () => binDeck(id, true) };
}

/** Deletes a deck, in the bin or not. Its unsaved edits go first, or they would save it again once there is room. */
export async function removeForGood(id: string): Promise<void> {
  await dropEdits(id);
  await erase(id, () => true);
}

/** What a copy is called. It is stored, so it has no marks of direction and is no longer than a title may be. */
export const titleOfCopy = (strings: FormStrings, title = ''): string =>
  Array.from(withoutIsolates(strings.copyOf(title.trim() || strings.untitled)))
    .slice(-MAX_CHARACTERS)
    .join('');

export async function duplicate(id: string, title: string): Promise<Change> {
  const { deck, media } = await read(id);
  const copy = await addDeck({ deck: { ...deck, title }, media });
  return { id: copy, undo: () => removeForGood(copy) };
}
