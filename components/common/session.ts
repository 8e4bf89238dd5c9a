import type { ReactiveController, ReactiveElement } from 'lit';
import type { Session, SessionEvent, SessionRequest } from '../../src/play/session.js';
import type { Game } from '../../src/rules/rules.js';
import { emit } from './emit.js';

/** A session on this device, or one in a room, which has no rest. */
export type Playing<G extends Game> = Pick<Session<G>, 'view' | 'request'> & { away?: boolean };

/** Ties a session to an element's life: it plays only while it is in a page that is showing. */
export class SessionController<G extends Game, Start> implements ReactiveController {
  /** Events that the element has yet to pass on. */
  readonly events: SessionEvent<G, Start>[] = [];
  /** A game is suspended while there is no deck or an option is wrong. It can be opened again. */
  suspended = true;
  /** The clock also rests while something lies over the board. */
  covered?: boolean;
  /** Called whenever the game is found to be out of sight. */
  onAway?: () => void;

  readonly #host: ReactiveElement;
  #session?: Playing<G>;
  #deck?: object;
  #setup?: string;
  #reported?: string;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get view(): Session<G, Start>['view'] {
    return this.suspended ? undefined : this.#session?.view;
  }

  /** Begins a session, unless this deck and setup are those of the present one. */
  open(
    deck: object,
    setup: object,
    begin: (publish: (events: readonly SessionEvent<G, Start>[]) => void) => Playing<G>,
  ): void {
    // A large deck is compared only when it was set anew.
    const isSameDeck = deck === this.#deck || JSON.stringify(deck) === JSON.stringify(this.#deck);
    const key = JSON.stringify(setup);
    if (isSameDeck) this.#deck = deck;
    if (!isSameDeck || key !== this.#setup) {
      this.suspended = true;
      this.#watch();
      this.#session = begin((events) => {
        this.events.push(...events);
        this.#host.requestUpdate();
      });
      this.#deck = deck;
      this.#setup = key;
    }
    this.suspended = false;
  }

  request(request: SessionRequest<G>): void {
    if (!this.suspended) this.#session?.request(request);
  }

  /** Tells the page of an error that is new, and of what has happened, as `GAME-error` and so on. */
  report(game: string, error?: string): void {
    const isNew = error !== this.#reported;
    this.#reported = error;
    if (error && isNew) emit(this.#host, `${game}-error`, { message: error });
    // One at a time, since a listener may cause more.
    for (let event; !this.suspended && (event = this.events.shift());) {
      const { type, ...detail } = event;
      emit(this.#host, `${game}-${type}`, detail);
    }
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#watch);
    this.hostUpdated();
    this.#watch();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#watch);
    this.#observer.disconnect();
    this.#watch();
  }

  hostUpdate(): void {
    this.#watch();
  }

  hostUpdated(): void {
    if (this.#box?.isConnected) this.#observer.observe(this.#box);
  }

  /** The host itself has no box under `display: contents`. */
  get #box() {
    return this.#host.shadowRoot?.firstElementChild;
  }

  readonly #watch = () => {
    const away =
      this.suspended || !!this.covered || document.hidden || !this.#box?.checkVisibility();
    if (this.#session) this.#session.away = away;
    if (away) this.onAway?.();
  };

  /** Notices a panel of the page that closes or opens, even a `<details>`, in which no size changes. */
  readonly #observer = new IntersectionObserver(this.#watch);
}
