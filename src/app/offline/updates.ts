import type { Workbox } from 'workbox-window';
import { isUnfetched } from './chunks.js';
import { unsavedDecks } from '../decks/unsaved.js';
import { storeApp } from './copy.js';
import { HAS_WORKER, SCOPE } from './scope.js';

export type UpdateState = 'none' | 'ready' | 'waiting';

const WORKER = './sw.js';
/**
 * Milliseconds in which a tab that is no longer busy loads its next screen's pictures. Chromium puts an
 * update off for half a minute or more if a page asks for a file just as it begins.
 */
const SETTLING = 2_000;

/** This app's registration, if it is installed. An app in a parent folder has one that also covers this page. */
async function workingRegistration() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === SCOPE && registration.active ? registration : undefined;
}

/**
 * A private WebKit window, or another app on this origin, can empty the worker's cache. Only a
 * new installation fills it again. Resolves to whether the worker was removed for that.
 */
async function removeIfEmptied(): Promise<boolean> {
  const registration = await workingRegistration();
  if (!registration) return false;
  if (await caches.match('index.html', { ignoreSearch: true })) return false;
  // WebKit loses whatever is put into a cache that it has emptied.
  for (const name of await caches.keys()) if (name.endsWith(SCOPE)) await caches.delete(name);
  return registration.unregister();
}

/** Installs the service worker, and brings in a new version of the app, but never during a game or an edit. */
export class Updates {
  state: UpdateState = 'none';
  /** Set when this page has stored the app for offline use, until the user has been told. */
  isNewlyStored = false;

  readonly #onChange: () => void;
  /** Each tab that is busy shares this lock, and an update waits for it. */
  readonly #lock = `flipdeck:playing:${SCOPE}`;
  #want?: () => void;
  readonly #wanted = new Promise<void>((resolve) => (this.#want = resolve));
  #workbox?: Workbox;
  #release?: () => void;
  #outdated = false;
  #asked = false;

  constructor(onChange: () => void, showsGame: () => boolean) {
    this.#onChange = onChange;
    if (!HAS_WORKER) return;
    this.#install(showsGame).catch((error: unknown) => {
      // A browser that refuses storage refuses a worker too, and the home screen says so.
      if (isUnfetched(error)) reportError(error);
    });
  }

  async #install(showsGame: () => boolean) {
    const outdate = () => {
      this.#outdated = true;
      this.#set('none');
      if (this.#asked || !showsGame()) this.reloadIfOutdated();
    };
    let wasControlled = !!navigator.serviceWorker.controller;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (wasControlled) outdate();
      wasControlled = true;
    });
    // Until this page is gone, registering would only bring the removed worker back.
    if (await removeIfEmptied()) {
      outdate();
      return;
    }
    if (!(await workingRegistration())) {
      await this.#wanted;
      await storeApp(WORKER);
      this.isNewlyStored = true;
      this.#onChange();
    }
    await this.#watch();
  }

  /** Lets the first installation begin. */
  want(): void {
    this.#want?.();
  }

  async #watch() {
    const workbox = (this.#workbox = new (await import('workbox-window')).Workbox(WORKER));
    workbox.addEventListener('waiting', () => this.#set('ready'));
    // An installed app can stay open for weeks. Offline, the check fails and comes again.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) workbox.update().catch(() => undefined);
    });
    await workbox.register();
  }

  set busy(busy: boolean) {
    if (!HAS_WORKER || busy === !!this.#release) return;
    if (busy) {
      const work = new Promise<void>((resolve) => (this.#release = resolve));
      navigator.locks.request(this.#lock, { mode: 'shared' }, () => work).catch(() => undefined);
    } else {
      this.#release?.();
      this.#release = undefined;
    }
  }

  /** Activating a version removes the old one's files, so this waits until no tab is busy. */
  async apply(): Promise<void> {
    this.#asked = true;
    while ((await navigator.locks.query()).held?.some(({ name }) => name === this.#lock)) {
      this.#set('waiting');
      await navigator.locks.request(this.#lock, () => undefined);
      await new Promise((resolve) => setTimeout(resolve, SETTLING));
    }
    this.#workbox?.messageSkipWaiting();
  }

  /** A tab that was showing a game when a new version took over catches up as it moves on. */
  reloadIfOutdated({ isLeaving = false } = {}): void {
    const isFree = isLeaving || !this.#release;
    if (this.#outdated && isFree && !unsavedDecks().length) location.reload();
  }

  #set(state: UpdateState) {
    this.state = state;
    this.#onChange();
  }
}
