import type { Deck } from '../../deck/deck.js';
import { drawing, type Art } from '../decks/drawing.js';
import type { AppStrings } from '../strings.js';
import { dateOf, type Day } from './calendar.js';
import { themeOf, type Theme } from './themes.js';

// Two versions of the app must deal the same board on a date, so nothing in this file may change.

export const PAIRS = 8;

// prettier-ignore
const DRAWINGS: Record<Theme, readonly Art[]> = {
  sea: ['octopus', 'turtle', 'spouting-whale', 'crab', 'dolphin', 'tropical-fish', 'spiral-shell', 'water-wave', 'penguin', 'sailboat'],
  farm: ['cow-face', 'pig-face', 'chicken', 'duck', 'horse-face', 'rabbit-face', 'dog-face', 'cat-face', 'tractor', 'sunflower', 'honeybee'],
  road: ['fire-engine', 'automobile', 'bus', 'bicycle', 'ambulance', 'police-car', 'taxi', 'delivery-truck', 'motorcycle', 'kick-scooter'],
  woods: ['fox', 'owl', 'hedgehog', 'bear', 'frog', 'mushroom', 'evergreen-tree', 'maple-leaf', 'snail', 'lady-beetle', 'butterfly'],
  fruit: ['strawberry', 'red-apple', 'banana', 'grapes', 'watermelon', 'pineapple', 'cherries', 'kiwi-fruit', 'lemon', 'peach', 'pear', 'blueberries'],
  sky: ['rocket', 'helicopter', 'airplane', 'flying-saucer', 'rainbow', 'ringed-planet', 'crescent-moon', 'sun', 'balloon', 'snowflake', 'bird'],
  wild: ['lion', 'elephant', 'giraffe', 'zebra', 'monkey-face', 'parrot', 'snake', 'tiger-face', 'panda', 'koala', 'flamingo', 'camel'],
  home: ['house', 'door', 'chair', 'bed', 'open-book', 'pencil', 'key', 'scissors', 'umbrella', 'alarm-clock', 'billed-cap', 'running-shoe'],
};

export const seedOf = (day: Day): string => `today ${dateOf(day)}`;

export const deckOf = (day: Day, strings: AppStrings): Deck => ({
  version: 1,
  cards: DRAWINGS[themeOf(day)].map((art) => ({ face: drawing(art, strings) })),
});
