import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { LITTLE_ONES } from '../links.js';
import { goBack } from '../navigation.js';

interface HistoryState {
  readonly depth?: number;
  readonly isSpare?: boolean;
}

const state = () => (history.state ?? {}) as HistoryState;

/** What would bring up a menu, or lead to another screen. */
const SLIPS = ['contextmenu', 'paste', 'drop', 'dragstart'];

/** Keeps a child on the screen. The history gets a spare entry, so that Back has one to use up. */
export class ScreenLock implements ReactiveController {
  #listening?: AbortController;
  #isLeaving = false;

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const { depth = 0, isSpare } = state();
    if (!isSpare) history.pushState({ depth: depth + 1, isSpare: true }, '');
    addEventListener('popstate', this.#onTravel, { signal });
    for (const type of SLIPS) addEventListener(type, ignore, { signal, capture: true });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  leave(): void {
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    history.back();
  }

  /** Undoes Back by going forward. Pushing a new entry would not do, since browsers skip such entries. */
  readonly #onTravel = () => {
    if (location.hash !== LITTLE_ONES || state().isSpare) return;
    if (this.#isLeaving) goBack();
    else history.forward();
  };
}

/** Text fields are only behind the grown-ups' gate, so they keep their menu and pasting. */
function ignore(event: Event) {
  if (!(event.composedPath()[0] instanceof HTMLInputElement)) event.preventDefault();
}
