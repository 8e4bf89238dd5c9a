import type { Draft } from '../../deck/draft.js';
import type { Bundle } from '../../media/bundle.js';
import { readDraft, saveDeck, type StoredDeck } from '../../store/decks.js';
import { newId } from '../../store/id.js';
import { askToPersist } from '../decks/library.js';
import { backgroundSaves, unsettled, unsettledOf } from '../decks/unsaved.js';

/** Storing a deck holds up the page, so a large one waits for a pause in the typing. */
const PAUSE_PER_CARD = 0.03;

/** Milliseconds between tries after a failed save. Nothing tells a page that there is room again. */
const RETRY = { first: 1000, longest: 10_000 };

const announce = () => backgroundSaves.dispatchEvent(new Event('change'));

const askBeforeLeaving = (event: Event) => event.preventDefault();

/** Keeps storing the latest state of one deck, and keeps trying while that fails. */
export class Autosave {
  /** Why the latest state could not be stored. */
  failure?: unknown;
  /** Whether another tab changed or deleted the deck, so that these edits went into a new one. */
  forked = false;
  /** The deck that the last fork left behind, until the editor has told the two apart. */
  twin?: Draft;

  #id: string;
  #base?: number;
  #unsaved?: Bundle;
  #timer?: ReturnType<typeof setTimeout>;
  #wait = RETRY.first;
  #writing = Promise.resolve();
  #editor?: () => void;

  /** Without a stored deck to carry on from, the first save makes one. */
  static of(stored?: StoredDeck): Autosave {
    return unsettledOf(stored?.id) ?? new Autosave(stored);
  }

  private constructor(stored?: StoredDeck) {
    this.#id = stored?.id ?? newId();
    this.#base = stored?.changed;
  }

  /** What to call after each try, while an editor shows the deck. */
  set editor(onChange: (() => void) | undefined) {
    this.#editor = onChange;
    if (this.failure) announce();
  }

  /** Whether saving has failed, and no editor says so. */
  get isStranded(): boolean {
    return !!this.failure && !this.#editor;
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
    this.#flushIn(bundle.deck.cards.length * PAUSE_PER_CARD);
  }

  /** Stores what is waiting, or tries again. It never rejects: see `failure`. */
  flush(): Promise<void> {
    return (this.#writing = this.#writing.then(() => this.#write()));
  }

  /** Gives up what is waiting, and resolves once no write is under way. */
  drop(): Promise<void> {
    this.#settle();
    return this.#writing;
  }

  #flushIn(milliseconds: number) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), milliseconds);
  }

  async #write() {
    const bundle = this.#unsaved;
    if (!bundle) return;
    const hadFailed = !!this.failure;
    try {
      if (!this.#base && !hadFailed) askToPersist();
      this.#base = (await saveDeck(this.#id, bundle, this.#base)) ?? (await this.#fork(bundle));
      this.failure = undefined;
      this.#wait = RETRY.first;
      if (this.#unsaved === bundle) this.#settle();
    } catch (error) {
      this.failure = error;
      this.#flushIn(this.#wait);
      this.#wait = Math.min(2 * this.#wait, RETRY.longest);
    }
    if (this.#editor) this.#editor();
    else if (hadFailed !== !!this.failure) announce();
  }

  async #fork(bundle: Bundle) {
    const id = newId();
    const twin = await readDraft(this.#id);
    const changed = await saveDeck(id, bundle);
    this.twin = twin;
    this.#id = id;
    this.forked = true;
    return changed;
  }

  #settle() {
    this.#unsaved = undefined;
    clearTimeout(this.#timer);
    unsettled.delete(this);
    if (!unsettled.size) removeEventListener('beforeunload', askBeforeLeaving);
  }
}
