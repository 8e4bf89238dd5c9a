import { distance, leastSwaps } from './tiles.js';
import type { PuzzleOptions, Tiles } from './types.js';

/** Solving row by row takes about this many moves for each step that a tile is from its home. */
const MOVES_PER_STEP = 3;

/** The fewest slides are too costly to find on a large board, so that par is an estimate. */
export function puzzlePar(tiles: Tiles, { mode, cols }: PuzzleOptions): number {
  if (mode === 'swap') return leastSwaps(tiles);
  const steps = tiles.map((home, at) => (home === tiles.length - 1 ? 0 : distance(at, home, cols)));
  return Math.round(MOVES_PER_STEP * steps.reduce((sum, one) => sum + one));
}
