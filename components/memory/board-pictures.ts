import type { ReactiveElement } from 'lit';
import type { Face } from '../../src/deck/deck.js';
import { Problem } from '../../src/deck/problem.js';
import { loadPicture } from '../../src/pictures/load.js';

/** The photos of a larger board would push each other out of memory, and hold up its first frame. */
const MOST_DECODED = 64;

/** Loads a board's pictures ahead, so that no face is blank or late when it turns. */
export class BoardPictures {
  /** A picture stays decoded only while something holds it. */
  pictures?: unknown;

  readonly #host: ReactiveElement;
  #faces?: readonly Face[];
  /** The pictures that failed to load, and have no words to stand in for them. */
  #broken = new Set<string>();

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addEventListener('flipdeck-arrived', (event) => {
      if (this.#broken.delete((event as CustomEvent<string>).detail)) host.requestUpdate();
    });
  }

  /** Throws a `Problem` once one of them is known to be broken. */
  load(faces: readonly Face[]): void {
    if (faces !== this.#faces) this.#begin(faces);
    const [image] = this.#broken;
    if (image) throw new Problem('pictureFailed', image.slice(0, 200));
  }

  #begin(faces: readonly Face[]) {
    this.#faces = faces;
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
  }
}
