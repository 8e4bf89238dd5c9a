import type { Face } from './deck.js';

/** Equal for two faces exactly when a player cannot tell them apart. */
export const lookOf = ({ text, image, audio }: Face): string =>
  // An emoji is the same picture with its variation selector as without.
  JSON.stringify([text?.normalize().replace(/\s+/g, ' '), image?.replaceAll('\ufe0f', ''), audio]);
