import { gapOf, stepTowards } from '../../src/rules/puzzle/tiles.js';
import type { PuzzleView } from '../../src/rules/puzzle/types.js';

/** Columns to the right and rows down, of which one is 0 and the other 1 or -1. */
export type Direction = readonly [across: number, down: number];

export const ARROWS: Partial<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const directionOf = ([x, y]: readonly [number, number]): Direction =>
  Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];

/** The positions of the tiles that can slide this way, the nearest to the gap first. */
export function runTowards({ tiles, cols }: PuzzleView, [across, down]: Direction): number[] {
  const gap = gapOf(tiles);
  const step = across + down * cols;
  const run = [];
  for (let at = gap - step; at in tiles && stepTowards(at, gap, cols) === step; at -= step)
    run.push(at);
  return run;
}
