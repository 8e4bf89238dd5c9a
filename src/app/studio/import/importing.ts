import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { namedKindOf } from '../../../import/files/kind.js';
import { openText } from '../../../import/list/text.js';
import { openFiles } from '../../../import/open.js';
import type { Choices, Input, Reading, Source } from '../../../import/source.js';
import { recall, remember } from './scratch.js';

/** A text that shares neither end with the one before is another list. */
const isCorrection = (before: string, now: string) =>
  !!before && (now.startsWith(before.slice(0, 8)) || now.endsWith(before.slice(-8)));

/** One import, from its input to the reading that the user's choices give. It adds to no deck. */
export class Importing implements ReactiveController {
  /** What was typed or pasted. It waits while there are files. */
  text = '';
  files: readonly Input[] = [];
  reading?: Reading;
  failure?: unknown;
  /** Set while files are being read. */
  progress?: { done: number; total: number };

  readonly #host: ReactiveControllerHost;
  #source?: Source;
  #choices: Choices = {};
  #job?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
    this.type(recall());
  }

  /** Reads this text, in place of any files. */
  type(text = this.text): void {
    this.cancel();
    if (this.files.length || !isCorrection(this.text, text)) this.#choices = {};
    this.files = [];
    this.text = text;
    // Text that a keyboard inserts arrives line by line, and is read once.
    this.#timer = setTimeout(() => {
      remember(text);
      this.#read(() => (text.trim() ? openText(text) : undefined));
    });
  }

  /** Pictures and sounds join the files that are there, since a phone picks them a few at a time. */
  async open(listing: Promise<Input[]>): Promise<void> {
    this.cancel();
    const { signal } = (this.#job = new AbortController());
    const onProgress = (done: number, total: number) => {
      if (!signal.aborted) this.progress = { done, total };
      this.#host.requestUpdate();
    };
    this.failure = undefined;
    onProgress(0, 0);
    try {
      const added = await listing;
      const files = added.every(namedKindOf) ? [...this.files, ...added] : added;
      const source = await openFiles(files, { signal, onProgress });
      signal.throwIfAborted();
      this.files = files;
      this.#choices = { captions: this.#choices.captions };
      this.#read(() => source);
    } catch (error) {
      if (signal.aborted) return;
      this.failure = error;
    }
    this.cancel();
  }

  choose(change: Choices): void {
    // The columns of one way to cut up the text mean nothing for another.
    const isRecut = 'separator' in change || 'sheet' in change;
    const kept = isRecut ? { encoding: this.#choices.encoding } : this.#choices;
    this.#choices = { ...kept, ...change };
    this.#read(() => this.#source);
  }

  /** Stops reading files, and keeps what there was before. */
  cancel(): void {
    this.#job?.abort();
    clearTimeout(this.#timer);
    this.progress = undefined;
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#job?.abort();
  }

  #read(open: () => Source | undefined) {
    this.failure = undefined;
    try {
      this.#source = open();
      this.reading = this.#source?.read(this.#choices);
    } catch (error) {
      this.reading = undefined;
      this.failure = error;
    }
    this.#host.requestUpdate();
  }
}
