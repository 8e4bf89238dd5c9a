import type { Art } from '../decks/drawing.js';
import type { Day } from './calendar.js';

/**
 * Each theme, and the drawing that stands for it. They take turns in this order, in every version.
 * There are eight, so that a weekday does not always get the same one.
 */
const COVERS = {
  sea: 'octopus',
  farm: 'cow-face',
  road: 'fire-engine',
  woods: 'fox',
  fruit: 'strawberry',
  sky: 'rocket',
  wild: 'lion',
  home: 'house',
} as const satisfies Record<string, Art>;

export type Theme = keyof typeof COVERS;

const THEMES = Object.keys(COVERS) as Theme[];

export const themeOf = (day: Day): Theme => THEMES.at(day % THEMES.length) ?? 'sea';

export const coverOf = (day: Day): Art => COVERS[themeOf(day)];
