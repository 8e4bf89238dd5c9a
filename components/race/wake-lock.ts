import type { ReactiveController, ReactiveElement } from 'lit';

/** Keeps the screen on while `isNeeded` says so, where the browser allows it. */
export class WakeLock implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isNeeded: () => boolean;
  #lock?: Promise<WakeLockSentinel | undefined>;

  constructor(host: ReactiveElement, isNeeded: () => boolean) {
    this.#host = host;
    this.#isNeeded = isNeeded;
    host.addController(this);
  }

  hostConnected(): void {
    // A browser takes the lock from a page that goes out of sight.
    document.addEventListener('visibilitychange', this.#follow);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#follow);
    this.#follow();
  }

  hostUpdated(): void {
    this.#follow();
  }

  readonly #follow = () => {
    // A page on plain http has none.
    if (!('wakeLock' in navigator)) return;
    if (this.#host.isConnected && !document.hidden && this.#isNeeded())
      this.#lock ??= navigator.wakeLock.request().catch(() => undefined);
    else {
      void this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  };
}
