import type { ReactiveControllerHost } from 'lit';

/** In milliseconds. At once, each failure's update would ask again. */
const RETRY_AFTER = 1000;

/** Code that is fetched the first time an element needs it. The element updates once it is there. */
export class Lazy<Module> {
  value?: Module;
  /** Settles when the module is in use or has failed. Unset until it is needed. */
  settled?: Promise<void>;
  /** A game goes on without a part that could not be fetched, and asks again when it next needs it. */
  failed = false;

  readonly #host: ReactiveControllerHost;
  readonly #load: () => Promise<Module>;

  constructor(host: ReactiveControllerHost, load: () => Promise<Module>) {
    this.#host = host;
    this.#load = load;
  }

  /** The module if it has arrived. */
  need(): Module | undefined {
    this.settled ??= this.#load()
      .then(
        (module) => {
          this.value = module;
          this.failed = false;
        },
        () => {
          this.failed = true;
          setTimeout(() => (this.settled = undefined), RETRY_AFTER);
        },
      )
      .then(() => this.#host.requestUpdate());
    return this.value;
  }
}
