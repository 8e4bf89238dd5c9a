import { emojiAddress } from '../../deck/emoji-address.js';
import type { Day } from './calendar.js';

/**
 * Each theme, and the picture that stands for it. They take turns in this order, in every version.
 * There are eight, so that a weekday does not always get the same one.
 */
const COVERS = {
  sea: '🐙',
  farm: '🐮',
  road: '🚒',
  woods: '🦊',
  fruit: '🍓',
  sky: '🚀',
  wild: '🦁',
  home: '🏠',
};

export type Theme = keyof typeof COVERS;

const THEMES = Object.keys(COVERS) as Theme[];

export const themeOf = (day: Day): Theme => THEMES.at(day % THEMES.length) ?? 'sea';

export const coverOf = (day: Day): string => emojiAddress(COVERS[themeOf(day)]);
