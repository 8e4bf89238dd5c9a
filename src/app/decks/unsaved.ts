import { readDeck, type StoredDeck } from '../../store/decks.js';
import type { Autosave } from '../editor/autosave.js';

/** The autosaves with edits that are not stored yet. They outlive their editor, so that nothing is lost. */
export const unsettled = new Set<Autosave>();

export const unsettledOf = (id?: string): Autosave | undefined =>
  [...unsettled].find((autosave) => autosave.id === id);

/** Fires `change` when `strandedEdits` may have changed. */
export const backgroundSaves = new EventTarget();

export const flushEdits = (): Promise<unknown> =>
  Promise.all([...unsettled].map((autosave) => autosave.flush()));

export const dropEdits = async (id: string): Promise<void> => unsettledOf(id)?.drop();

/** The edits that could not be stored, and whose editor has been left. */
export const strandedEdits = (): { id: string; title?: string }[] =>
  [...unsettled]
    .filter(({ isStranded }) => isStranded)
    .map(({ id, unsaved }) => ({ id, title: unsaved?.deck.title?.trim() }));

/** The decks whose edits this tab could not store, with those edits. */
export const unsavedDecks = (): StoredDeck[] =>
  [...unsettled].flatMap(({ id, base = 0, unsaved }) =>
    unsaved ? { ...unsaved, id, changed: base } : [],
  );

/** A deck of the library, with this tab's latest edits even if the disk had no room for them. */
export async function readLatest(id: string): Promise<StoredDeck | undefined> {
  await flushEdits();
  return unsavedDecks().find((deck) => deck.id === id) ?? readDeck(id);
}
