/** Registers every game. `scripts/vite/playground.ts` makes it from the manifest of the elements. */
declare module 'virtual:games' {
  type GameTag = import('./tags.js').GameTag;
  export const TAGS: readonly [GameTag, ...GameTag[]];
}
