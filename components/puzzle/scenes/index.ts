import { balloons } from './balloons.js';
import type { Scene } from './brush.js';
import { garden } from './garden.js';
import { reef } from './reef.js';
import { regatta } from './regatta.js';
import { space } from './space.js';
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
