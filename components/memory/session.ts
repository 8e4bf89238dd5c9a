import type { ReactiveController, ReactiveElement } from 'lit';
import type { Deck, Face } from '../../src/deck/deck.js';
import {
  MemorySession,
  NO_GAME,
  type SessionEvent,
  type SessionRequest,
  type SessionSetup,
  type SessionView,
} from '../../src/play/memory-session.js';
import { Lazy } from '../common/lazy.js';
import { decodePictures } from '../common/pictures.js';
import type { Sounds, SoundSettings } from './sounds.js';

/** Ties a session to an element's life: it plays only while it is in a page that is showing. */
export class SessionController implements ReactiveController {
  /** Events that the element has yet to pass on. */
  readonly events: SessionEvent[] = [];

  readonly #host: ReactiveElement & SoundSettings;
  readonly #sounds: Lazy<Sounds>;
  #media?: { faces: readonly Face[]; pictures: unknown };
  #session?: MemorySession;
  #deck?: Deck;
  #setup?: string;
  #shelved = false;

  constructor(host: ReactiveElement & SoundSettings) {
    this.#host = host;
    this.#sounds = new Lazy(host, async () => new (await import('./sounds.js')).Sounds(host));
    host.addController(this);
  }

  get view(): SessionView {
    return this.#active?.view ?? NO_GAME;
  }

  get #active() {
    return this.#shelved ? undefined : this.#session;
  }

  /** Begins a session, unless this deck and setup are those of the present one. */
  open(deck: Deck, setup: SessionSetup): void {
    // A large deck is compared only when it was set anew.
    const isSameDeck = deck === this.#deck || JSON.stringify(deck) === JSON.stringify(this.#deck);
    const key = JSON.stringify(setup);
    this.#deck = deck;
    if (!isSameDeck || key !== this.#setup) {
      this.shelve();
      this.#setup = key;
      this.#session = new MemorySession(deck, setup, (events) => this.#onChange(events));
    }
    this.#shelved = false;
    this.#watch();
  }

  /** Puts the game aside while there is no deck or an option is wrong. It can be opened again. */
  shelve(): void {
    this.#shelved = true;
    this.#watch();
  }

  request(request: SessionRequest): void {
    this.#active?.request(request);
    // Also for a card that was up already: a sound may need to be heard twice.
    if (request.type === 'flip') this.#sounds.value?.play(this.view.cards[request.index]?.face);
    else this.#sounds.value?.stop();
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#watch);
    this.#watch();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#watch);
    this.#watch();
  }

  hostUpdated(): void {
    const faces = this.#session?.faces ?? [];
    if (faces !== this.#media?.faces) this.#media = { faces, pictures: decodePictures(faces) };
    if (this.#host.sound || this.#host.speak || faces.some(({ audio }) => audio))
      this.#sounds.need()?.load(faces);
  }

  readonly #watch = () => {
    const away = this.#shelved || !this.#host.isConnected || document.hidden;
    if (this.#session) this.#session.away = away;
    if (away) this.#sounds.value?.stop();
  };

  #onChange(events: readonly SessionEvent[]) {
    this.events.push(...events);
    this.#host.requestUpdate();
    this.#sounds.value?.playEffect(events);
  }
}
