/** Bytes after brotli, by file. They are alarms against accidents, and no reason to bend the code. */
export const BUDGETS = {
  'dist/embed/memory-game.js': 22_000,
  'dist/embed/picture-puzzle.js': 19_000,
  'dist/embed/card-table.js': 30_000,
  'dist/embed/memory-race.js': 36_000,
};
