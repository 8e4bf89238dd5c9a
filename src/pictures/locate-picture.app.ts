import type { Locate } from './locate-picture.js';

/** The app shares the library of the embeds that it serves. */
export const locate: Locate = (file, found) => found(import.meta.resolve(`../embed/emoji/${file}`));
