import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Choices, Input, Job, Reading } from '../../import/source.js';
import { placePictures, type ChosenPictures } from '../pictures/placing.js';
import { additionOf, looseFilesOf, partsOf, type Addition } from './additions.js';
import { openTyped, picturesAmong, type FindPicture } from './decklist.js';
import { combine, Part } from './part.js';
import { readPendingList, savePendingList } from './pending-list.js';

/** Laying out a longer list in a text box takes many times as long as importing it. */
export const MOST_SHOWN = 20_000;

/** A text that shares neither end with the one before is another list. */
const isCorrection = (before: string, now: string) =>
  !!before && (now.startsWith(before.slice(0, 8)) || now.endsWith(before.slice(-8)));

/** One import: a typed list and all that was added to it, read as one deck. It adds to no deck. */
export class Importing implements ReactiveController {
  /** What the text box holds. */
  text = '';
  additions: readonly Addition[] = [];
  /** Added in the preview. They go on their cards again whenever the lists are read anew. */
  pictures: readonly ChosenPictures[] = [];
  reading?: Reading;
  /** Why there is no reading. */
  failure?: unknown;
  /** Why the last addition was not made. */
  refusal?: unknown;
  /** Set while files are being read. */
  progress?: { done: number; total: number };

  readonly #host: ReactiveControllerHost;
  #deckId?: string;
  /** The choices that were made before a reload, by the text of their list, until that has been read. */
  #resumed = new Map<string, Choices | undefined>();
  #typed?: Part;
  #findPicture?: FindPicture;
  #added: readonly Part[] = [];
  #job = new AbortController();
  /** Changes to the additions wait for each other, so that none takes the place of another. */
  #queue = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get parts(): readonly Part[] {
    return this.#typed ? [this.#typed, ...this.#added] : this.#added;
  }

  /** Takes up the lists that were left unsaved, for this deck or for a new one. */
  resume(deckId?: string): void {
    this.#deckId = deckId;
    const { typed, pasted, choices, pictures } = readPendingList(deckId);
    this.#resumed = new Map([typed, ...pasted].map((text, at) => [text, choices[at]]));
    this.pictures = pictures;
    this.paste(typed);
    for (const text of pasted) this.#addList(text);
  }

  type(text: string): void {
    if (!isCorrection(this.text, text)) this.#typed = undefined;
    this.text = text;
    this.refusal = undefined;
    // Text that a keyboard inserts arrives line by line, and is read once.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#readTyped();
      this.#combine();
    });
  }

  /** It goes into an empty text box. Any other stands apart, since it may have another separator. */
  paste(text: string): void {
    if (!this.text.trim() && text.length <= MOST_SHOWN) this.type(text);
    else if (text !== this.text) this.#addList(text);
  }

  add(listing: Promise<Input[]>): void {
    this.#change(async (job) => [...this.additions, await additionOf(await listing, job)]);
  }

  remove(addition: Addition): void {
    this.#change(() => this.additions.filter((one) => one !== addition));
  }

  choose(part: Part, change: Choices): void {
    part.choose(change);
    this.#combine();
  }

  setPictures(pictures: readonly ChosenPictures[]): void {
    this.pictures = pictures;
    this.#combine();
  }

  /** Stops reading files, and keeps what there was before. */
  cancel(): void {
    this.#job.abort();
    this.#job = new AbortController();
    this.#queue = Promise.resolve();
    this.progress = undefined;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.cancel();
  }

  #readTyped() {
    const { text } = this;
    const open = () => openTyped(text, this.#findPicture);
    this.#typed = text.trim() ? new Part(open, { choices: this.#typed?.choices }) : undefined;
  }

  #addList(text: string) {
    const isThere = () => this.additions.some((one) => 'text' in one && one.text === text);
    this.#change(() => (isThere() ? this.additions : [...this.additions, { text }]));
  }

  /** A change that fails leaves everything as it was. */
  #change(next: (job: Job) => readonly Addition[] | Promise<readonly Addition[]>) {
    const { signal } = this.#job;
    const show = (progress?: Importing['progress']) => {
      if (!signal.aborted) this.progress = progress;
      this.#host.requestUpdate();
    };
    const job = { signal, onProgress: (done: number, total: number) => show({ done, total }) };
    this.refusal = undefined;
    this.#queue = this.#queue.then(async () => {
      show({ done: 0, total: 0 });
      try {
        const additions = await next(job);
        const parts = await partsOf(additions, this.#added, job);
        const findPicture = await picturesAmong(looseFilesOf(additions), { signal });
        signal.throwIfAborted();
        [this.additions, this.#added, this.#findPicture] = [additions, parts, findPicture];
        this.#readTyped();
        this.#combine();
      } catch (error) {
        if (!signal.aborted) this.refusal = error;
      }
      show(undefined);
    });
  }

  /** The typed list, and then the pasted ones. */
  #lists() {
    const pasted = this.#added.flatMap((part) =>
      part.origin && 'text' in part.origin ? { text: part.origin.text, part } : [],
    );
    return [{ text: this.text, part: this.#typed }, ...pasted];
  }

  #resumeChoices() {
    for (const { text, part } of this.#lists()) {
      const choices = this.#resumed.get(text);
      if (choices && this.#resumed.delete(text)) part?.choose(choices);
    }
  }

  #savePendingList() {
    const lists = this.#lists();
    const pasted = lists.slice(1).map(({ text }) => text);
    const choices = lists.map(({ part }) => part?.choices ?? {});
    savePendingList({ typed: this.text, pasted, choices, pictures: this.pictures }, this.#deckId);
  }

  #combine() {
    this.#resumeChoices();
    this.#savePendingList();
    this.reading = this.failure = undefined;
    try {
      const read = combine(this.parts);
      this.reading = read && { ...read, deck: this.pictures.reduce(placePictures, read.deck) };
    } catch (error) {
      this.failure = error;
    }
    this.#host.requestUpdate();
  }
}
