import type { ReactiveController, ReactiveElement } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import { Lazy } from '../common/lazy.js';
import type { Sounds, SoundSettings } from './sounds.js';

/** Knows a board's faces, and loads their sounds ahead. */
export class BoardMedia implements ReactiveController {
  readonly #host: ReactiveElement & SoundSettings;
  readonly #sounds: Lazy<Sounds>;
  /** Those of the board, in an order that gives nothing away. */
  faces: readonly Face[] = [];

  constructor(host: ReactiveElement & SoundSettings, session: { onAway?: () => void }) {
    this.#host = host;
    session.onAway = () => this.sounds?.stop();
    this.#sounds = new Lazy(host, async () => new (await import('./sounds.js')).Sounds(host));
    host.addController(this);
  }

  /** Unset until the game needs them and they have loaded. */
  get sounds(): Sounds | undefined {
    return this.#sounds.value;
  }

  readonly load = (faces: readonly Face[]): void => {
    this.faces = faces;
  };

  hostUpdated(): void {
    const { sound, speak } = this.#host;
    if (sound || speak || this.faces.some(({ audio }) => audio))
      this.#sounds.need()?.load(this.faces);
  }
}
