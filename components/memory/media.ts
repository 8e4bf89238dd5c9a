import type { ReactiveController, ReactiveElement } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import { Lazy } from '../common/lazy.js';
import type { Sounds, SoundSettings } from './sounds.js';

/** The photos of a larger board would push each other out of memory, and hold up its first frame. */
const MOST_DECODED = 64;

/** Loads a board's pictures and sounds ahead, so that no face is blank or late when it turns. */
export class BoardMedia implements ReactiveController {
  readonly #host: ReactiveElement & SoundSettings;
  readonly #sounds: Lazy<Sounds>;
  #faces: readonly Face[] = [];
  /** A picture stays decoded only while something holds it. */
  pictures?: unknown;

  constructor(host: ReactiveElement & SoundSettings) {
    this.#host = host;
    this.#sounds = new Lazy(host, async () => new (await import('./sounds.js')).Sounds(host));
    host.addController(this);
  }

  /** Unset until the game needs them and they have loaded. */
  get sounds(): Sounds | undefined {
    return this.#sounds.value;
  }

  readonly load = (faces: readonly Face[]): void => {
    this.#faces = faces;
    this.pictures = faces.map(({ image }) => {
      if (!image) return undefined;
      const picture = new Image();
      picture.src = image;
      // A broken picture shows its alt text.
      if (faces.length <= MOST_DECODED) picture.decode().catch(() => undefined);
      return picture;
    });
  };

  hostUpdated(): void {
    const { sound, speak } = this.#host;
    if (sound || speak || this.#faces.some(({ audio }) => audio))
      this.#sounds.need()?.load(this.#faces);
  }
}
