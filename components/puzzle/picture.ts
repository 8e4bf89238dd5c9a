import type { ReactiveControllerHost } from 'lit';
import { Problem } from '../../src/deck/problem.js';
import { canvasOf, PICTURE_SIDE } from './canvas.js';
import { balloons } from './scenes/balloons.js';
import { paint } from './scenes/brush.js';

export const FIRST_SCENE = 'scene:balloons';

/** An image element needs no CORS, and comes upright. */
export const loadImage = (src: string): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = src;
  });

/** A `data:` address may be megabytes long. */
const nameOf = (address: string) => address.slice(0, 200);

/** What looks into a picture's file and pixels. It loads beside the first picture that it can read. */
let checks: typeof import('./picture-file.js') | undefined;

const loadChecks = async () => (checks = await import('./picture-file.js'));

/** The tiles that look like another. The first scene has none, and so needs no checks. */
export const lookAlikesIn = (picture: HTMLCanvasElement, rows: number, cols: number): number[] =>
  checks?.lookAlikes(picture, rows, cols) ?? [];

/** Where the bytes are out of reach, only Chromium tells, by making no bitmap of half a picture. */
const makesNoBitmap = (image: HTMLImageElement) =>
  createImageBitmap(image, { resizeWidth: 1, resizeHeight: 1 }).then(
    (bitmap) => (bitmap.close(), false),
    () => true,
  );

async function render(address: string, photo?: Blob) {
  const src = photo ? URL.createObjectURL(photo) : address;
  // Another site's picture cannot be read, and so needs no code that reads it.
  const isReadable = [location.origin, 'null'].includes(new URL(src, document.baseURI).origin);
  const checking = isReadable && loadChecks().catch(() => undefined);
  const painted = /^(scene|emoji):/.test(src) && (await import('./scenes/index.js')).paintAt(src);
  if (painted) {
    await checking;
    return painted;
  }

  const image = await loadImage(src)
    .catch(async () => {
      throw await (await loadChecks()).whyUnshown(src, nameOf(address));
    })
    .finally(() => photo && URL.revokeObjectURL(src));
  // An SVG may have no size of its own.
  const [width, height] = [image.width || 1, image.height || 1];
  const scale = PICTURE_SIDE / Math.max(width, height);
  const context = canvasOf(Math.ceil(width * scale), Math.ceil(height * scale));
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  // Browsers load a file that is cut short without a word. A photo was checked when it was chosen.
  await checking;
  const endsEarly = await checks?.endsEarly(image.src, context).catch(() => undefined);
  if (endsEarly ?? (!photo && (await makesNoBitmap(image))))
    throw new Problem('brokenPicture', nameOf(address));
  return context.canvas;
}

/** Holds one picture at a time, decoded once and at the size that the board needs. */
export class Picture {
  readonly #host: ReactiveControllerHost;
  #address?: string;
  #value?: HTMLCanvasElement | Problem;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Nothing, while it is loading. */
  at(address: string, photo?: Blob): HTMLCanvasElement | Problem | undefined {
    if (address === this.#address) return this.#value;
    this.#address = address;
    if (address === FIRST_SCENE) return (this.#value = paint(balloons, PICTURE_SIDE));
    void render(address, photo)
      .catch((error: unknown) =>
        error instanceof Problem ? error : new Problem('pictureFailed', nameOf(address)),
      )
      .then((value) => {
        if (address === this.#address) this.#value = value;
        this.#host.requestUpdate();
      });
    return (this.#value = undefined);
  }
}
