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
export class Playpen implements ReactiveController {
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

  /** It goes forward again, since browsers skip the entries of a page that answers Back with a new one. */
  readonly #onTravel = () => {
    if (location.hash !== LITTLE_ONES || state().isSpare) return;
    if (this.#isLeaving) goBack();
    else history.forward();
  };
}

/** A field is behind the gate, and works as any other. */
function ignore(event: Event) {
  if (!(event.composedPath()[0] instanceof HTMLInputElement)) event.preventDefault();
}
