import type { ReactiveControllerHost } from 'lit';

/** Code that is fetched the first time an element needs it. The element updates once it is there. */
export class Lazy<Module> {
  value?: Module;
  /** Settles when the module is in use or has failed. Unset until it is needed. */
  settled?: Promise<void>;
  /** A game goes on without a part that could not be fetched, and asks again when it next needs it. */
  failed = false;

  readonly #host: ReactiveControllerHost;
  readonly #load: () => Promise<Module>;
  /** Milliseconds until it may ask again, which double, since a running clock needs it every second. */
  #wait = 500;
  #retryAt = Infinity;

  constructor(host: ReactiveControllerHost, load: () => Promise<Module>) {
    this.#host = host;
    this.#load = load;
  }

  /** The module if it has arrived. */
  need(): Module | undefined {
    if (Date.now() > this.#retryAt) [this.settled, this.#retryAt] = [undefined, Infinity];
    this.settled ??= this.#load()
      .then(
        (module) => {
          this.value = module;
          this.failed = false;
        },
        () => {
          this.failed = true;
          this.#retryAt = Date.now() + (this.#wait *= 2);
        },
      )
      .then(() => this.#host.requestUpdate());
    return this.value;
  }
}
