/** Bytes after brotli, by file. An end-to-end test holds each embed to one request. */
export const BUDGETS = {
  'dist/embed/memory-game.js': 18_000,
  'dist/embed/picture-puzzle.js': 16_000,
  'dist/embed/card-table.js': 22_000,
};
