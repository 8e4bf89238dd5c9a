import { PICTURE_SIDE } from '../canvas.js';
import { balloons } from './balloons.js';
import { paint, type Scene } from './brush.js';
import { garden } from './garden.js';
import { reef } from './reef.js';
import { regatta } from './regatta.js';
import { space } from './space.js';
import { paintSticker } from './sticker.js';
import { town } from './town.js';

/** The built-in pictures, by the address that saved games and pages know them by. */
export const SCENES: Partial<Record<string, Scene>> = {
  'scene:balloons': balloons,
  'scene:reef': reef,
  'scene:space': space,
  'scene:town': town,
  'scene:garden': garden,
  'scene:regatta': regatta,
};

/** A scene, or a picture of the library. Nothing, for an address that names neither. */
export function paintAt(
  address: string,
): HTMLCanvasElement | Promise<HTMLCanvasElement> | undefined {
  if (address.startsWith('emoji:')) return paintSticker(address, PICTURE_SIDE);
  const scene = SCENES[address];
  return scene && paint(scene, PICTURE_SIDE);
}
