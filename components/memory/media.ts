import type { ReactiveController, ReactiveElement } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import { Problem } from '../../src/deck/problem.js';
import { loadPicture } from '../../src/pictures/load.js';
import { Lazy } from '../common/lazy.js';
import type { Sounds, SoundSettings } from './sounds.js';

/** The photos of a larger board would push each other out of memory, and hold up its first frame. */
const MOST_DECODED = 64;

/** Loads a board's pictures and sounds ahead, so that no face is blank or late when it turns. */
export class BoardMedia implements ReactiveController {
  readonly #host: ReactiveElement & SoundSettings;
  readonly #sounds: Lazy<Sounds>;
  /** Those of the board, in an order that gives nothing away. */
  faces: readonly Face[] = [];
  /** A picture stays decoded only while something holds it. */
  pictures?: unknown;
  /** The board's pictures that failed to load, and have no words to stand in for them. */
  #broken = new Set<string>();

  constructor(host: ReactiveElement & SoundSettings, session: { onAway?: () => void }) {
    this.#host = host;
    session.onAway = () => this.sounds?.stop();
    this.#sounds = new Lazy(host, async () => new (await import('./sounds.js')).Sounds(host));
    host.addController(this);
    host.addEventListener('flipdeck-arrived', (event) => {
      if (this.#broken.delete((event as CustomEvent<string>).detail)) host.requestUpdate();
    });
  }

  get problem(): Problem | undefined {
    const [image] = this.#broken;
    return image ? new Problem('pictureFailed', image.slice(0, 200)) : undefined;
  }

  /** Unset until the game needs them and they have loaded. */
  get sounds(): Sounds | undefined {
    return this.#sounds.value;
  }

  readonly load = (faces: readonly Face[]): void => {
    this.faces = faces;
    const broken = (this.#broken = new Set());
    this.pictures = faces.map(({ image, alt, text }) => {
      if (!image) return undefined;
      const picture = new Image();
      picture.onerror = () => {
        if (!(alt ?? text)) broken.add(image);
        this.#host.requestUpdate();
      };
      loadPicture(image, picture);
      // A broken picture shows its alt text.
      if (faces.length <= MOST_DECODED) picture.decode().catch(() => undefined);
      return picture;
    });
  };

  hostUpdated(): void {
    const { sound, speak } = this.#host;
    if (sound || speak || this.faces.some(({ audio }) => audio))
      this.#sounds.need()?.load(this.faces);
  }
}
