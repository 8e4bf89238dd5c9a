import type { Art } from '../decks/drawing.js';

/** The album, in the order in which it fills. Only the count of wins is stored, so add at the end. */
// prettier-ignore
export const STICKERS: readonly [Art, ...Art[]] = [
  'unicorn', 'rocket', 'fox', 'rainbow', 'sauropod', 'soft-ice-cream',
  'teddy-bear', 'fire-engine', 'butterfly', 'strawberry', 'panda', 'crown',
  'spouting-whale', 'balloon', 'lion', 'locomotive', 'sunflower', 'penguin',
  'wrapped-gift', 'frog', 'helicopter', 'watermelon', 'cat-face', 'snowman',
  'octopus', 'tractor', 'lady-beetle', 'ringed-planet', 'dog-face', 'cherries',
  'giraffe', 'sailboat', 'owl', 'mushroom', 'dolphin', 'flying-saucer',
  'rabbit-face', 'sun', 'turtle', 'police-car', 'flamingo', 'pineapple',
  'elephant', 'volcano', 'honeybee', 'airplane', 'koala', 'star',
];

/** The sticker of a win, counted from 1. A full album begins again. */
export const stickerOf = (win: number): Art => STICKERS[(win - 1) % STICKERS.length] ?? STICKERS[0];

/** How many of the sticker at this place the wins have earned. */
export const copiesAt = (place: number, wins: number): number =>
  Math.max(0, Math.ceil((wins - place) / STICKERS.length));
