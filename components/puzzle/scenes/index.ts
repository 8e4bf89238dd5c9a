import { balloons } from './balloons.js';
import type { Scene } from './brush.js';
import { garden } from './garden.js';
import { reef } from './reef.js';
import { regatta } from './regatta.js';
import { space } from './space.js';
import { town } from './town.js';

/** The built-in pictures, by the address that saved games and pages know them by. */
export const SCENES: Partial<Record<string, { draw: Scene; en: string; zh: string }>> = {
  'scene:balloons': { draw: balloons, en: 'Balloons', zh: '热气球' },
  'scene:reef': { draw: reef, en: 'Reef', zh: '珊瑚礁' },
  'scene:space': { draw: space, en: 'Space', zh: '太空' },
  'scene:town': { draw: town, en: 'Town', zh: '小镇' },
  'scene:garden': { draw: garden, en: 'Garden', zh: '花园' },
  'scene:regatta': { draw: regatta, en: 'Regatta', zh: '帆船赛' },
};
