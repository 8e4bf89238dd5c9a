import { paint } from '../../../components/puzzle/scenes/brush.js';
import { SCENES } from '../../../components/puzzle/scenes/index.js';

const SIDE = 240;

/** One of the puzzle's built-in pictures, in the size of a cover. */
export function smallScene(name: string): HTMLCanvasElement | undefined {
  const scene = SCENES[name];
  return scene && paint(scene, SIDE);
}
