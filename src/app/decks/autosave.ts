import type { Bundle } from '../../media/bundle.js';
import { readDeck, saveDeck, type StoredDeck } from '../../store/decks.js';
import { newId } from '../../store/id.js';
import { askToPersist } from './library.js';

/** Storing a deck holds up the page, so a large one waits for a pause in the typing. */
const PAUSE_PER_CARD = 0.03;

/** Those with edits that are not stored yet. They outlive their editor, so that nothing is lost. */
const unsettled = new Set<Autosave>();

const askBeforeLeaving = (event: Event) => event.preventDefault();

/** Keeps storing the latest state of one deck. */
export class Autosave {
  /** Why the latest state could not be stored. */
  failure?: unknown;
  /** Whether another tab changed or deleted the deck, so that these edits went into a new one. */
  forked = false;

  #id: string;
  #base?: number;
  #unsaved?: Bundle;
  #timer?: ReturnType<typeof setTimeout>;
  #writing = Promise.resolve();
  readonly #onChange: () => void;

  /** Without a stored deck to carry on from, the first save makes one. */
  constructor(stored: StoredDeck | undefined, onChange: () => void) {
    this.#id = stored?.id ?? newId();
    this.#base = stored?.changed;
    this.#onChange = onChange;
    const earlier = [...unsettled].find(({ id }) => id === this.#id);
    if (earlier?.unsaved) {
      this.save(earlier.unsaved);
      earlier.#settle();
    }
  }

  get id(): string {
    return this.#id;
  }

  /** The date of the revision that the next save builds on. */
  get base(): number | undefined {
    return this.#base;
  }

  get unsaved(): Bundle | undefined {
    return this.#unsaved;
  }

  save(bundle: Bundle): void {
    this.#unsaved = bundle;
    unsettled.add(this);
    addEventListener('beforeunload', askBeforeLeaving);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), bundle.deck.cards.length * PAUSE_PER_CARD);
  }

  /** Stores what is waiting, or tries again. It never rejects: see `failure`. */
  flush(): Promise<void> {
    return (this.#writing = this.#writing.then(() => this.#write()));
  }

  async #write() {
    const bundle = this.#unsaved;
    if (!bundle) return;
    try {
      if (!this.#base) askToPersist();
      this.#base = (await saveDeck(this.#id, bundle, this.#base)) ?? (await this.#fork(bundle));
      this.failure = undefined;
      if (this.#unsaved === bundle) this.#settle();
    } catch (error) {
      this.failure = error;
    }
    this.#onChange();
  }

  async #fork(bundle: Bundle) {
    const id = newId();
    const changed = await saveDeck(id, bundle);
    this.#id = id;
    this.forked = true;
    return changed;
  }

  #settle() {
    this.#unsaved = undefined;
    unsettled.delete(this);
    if (!unsettled.size) removeEventListener('beforeunload', askBeforeLeaving);
  }
}

export const flushEdits = (): Promise<unknown> =>
  Promise.all([...unsettled].map((autosave) => autosave.flush()));

/** The decks with edits that this tab has failed to store, as they would be if it had not. */
export const unsavedDecks = (): StoredDeck[] =>
  [...unsettled].flatMap(({ id, base = 0, unsaved }) =>
    unsaved ? { ...unsaved, id, changed: base } : [],
  );

/** A deck of the library, with this tab's latest edits even if the disk had no room for them. */
export async function readLatest(id: string): Promise<StoredDeck | undefined> {
  await flushEdits();
  return unsavedDecks().find((deck) => deck.id === id) ?? readDeck(id);
}
