import { canvasOf } from './canvas.js';

/** Tiles are compared as this many patches each way. */
const PATCHES = 8;
/** Of 255. A smaller difference in every patch is too faint to go by. */
const VISIBLE = 28;

/** The homes of the tiles that look like another. None, if the picture's origin hides its pixels. */
export function lookAlikes(picture: HTMLCanvasElement, rows: number, cols: number): number[] {
  const context = canvasOf(cols * PATCHES, rows * PATCHES);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, cols * PATCHES, rows * PATCHES);
  const homes = [...Array(rows * cols).keys()];
  try {
    const looks = homes.map(
      (home) =>
        context.getImageData(
          (home % cols) * PATCHES,
          Math.floor(home / cols) * PATCHES,
          PATCHES,
          PATCHES,
        ).data,
    );
    const areAlike = (a: ArrayLike<number>, b: Uint8ClampedArray) =>
      b.every((value, at) => Math.abs(value - (a[at] ?? 0)) < VISIBLE);
    return homes.filter((home) =>
      looks.some((look, other) => other !== home && areAlike(looks[home] ?? [], look)),
    );
  } catch {
    return [];
  }
}
