import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { openText } from '../../../import/list/text.js';
import { openFiles } from '../../../import/open.js';
import type { Choices, Input, Reading, Source } from '../../../import/source.js';

/** One import, from its input to the reading that the user's choices give. It stores nothing. */
export class Importing implements ReactiveController {
  text = '';
  reading?: Reading;
  failure?: unknown;
  /** Set while files are being read. */
  progress?: { done: number; total: number };

  readonly #onChange: () => void;
  #source?: Source;
  #choices: Choices = {};
  #job?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost, onChange: () => void) {
    this.#onChange = onChange;
    host.addController(this);
  }

  type(text: string): void {
    this.cancel();
    // Choices hold while a list is being corrected, but not for the next one.
    if (!this.text) this.#choices = {};
    this.text = text;
    // Text that a keyboard inserts arrives line by line, and is read once.
    this.#timer = setTimeout(() => this.#read(() => (text.trim() ? openText(text) : undefined)));
  }

  async open(files: Promise<Input[]>): Promise<void> {
    this.cancel();
    const { signal } = (this.#job = new AbortController());
    const onProgress = (done: number, total: number) => {
      if (signal.aborted) return;
      this.progress = { done, total };
      this.#onChange();
    };
    this.failure = undefined;
    onProgress(0, 0);
    const opening = files.then((inputs) => openFiles(inputs, { signal, onProgress }));
    const [opened] = await Promise.allSettled([opening]);
    if (signal.aborted) return;
    this.cancel();
    if (opened.status === 'rejected') this.failure = opened.reason;
    else {
      this.text = '';
      this.#choices = {};
      this.#read(() => opened.value);
    }
    this.#onChange();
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
    this.#onChange();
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
    this.#onChange();
  }
}
