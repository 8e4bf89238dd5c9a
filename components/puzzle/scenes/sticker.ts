import { hash } from '../../../src/deck/random.js';
import { loadPicture } from '../../../src/pictures/load.js';
import { hsl, paint, type Scene } from './brush.js';

const RAYS = 14;
const STAR = 'M0-2.4.7-.9 2.3-.7 1.1.4 1.4 2 0 1.2-1.4 2-1.1.4-2.3-.7-.7-.9';

/** Each ray has a colour of its own, and the confetti tells apart the tiles along one. */
const burst =
  (start: number): Scene =>
  ({ fill, dot, at, scatter }) => {
    fill('#fff', 'M0 0h120v120H0');
    for (let ray = 0; ray < RAYS; ray++) {
      const colour = hsl(start + (360 * ray) / RAYS, ray % 2 ? 88 : 78);
      at(60, 60, 1, (2 * Math.PI * ray) / RAYS, () => fill(colour, 'M0 0h100v50'));
    }
    scatter(10, 0, 120, (hue) => {
      if (hue % 2 < 1) dot(hsl(hue, 52), 0, 0, 1.4);
      else at(0, 0, 1, hue, () => fill(hsl(hue, 52), STAR));
    });
    dot('#fffb', 60, 60, 38);
  };

/** A picture of the library has no background, and would leave most tiles blank. This gives it one. */
export async function paintSticker(address: string, side: number): Promise<HTMLCanvasElement> {
  // The embed's folder allows any origin, or its scripts would not run. Tiles can then be compared.
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous' });
  await new Promise((resolve, reject) => {
    loadPicture(address, Object.assign(image, { onload: resolve, onerror: reject }));
  });
  const canvas = paint(burst(hash(address) % 360), side);
  // Any larger, and the middle tiles of a round drawing would be of one flat colour.
  canvas.getContext('2d')?.drawImage(image, 0.19 * side, 0.19 * side, 0.62 * side, 0.62 * side);
  return canvas;
}
