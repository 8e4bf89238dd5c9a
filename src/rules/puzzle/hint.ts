import { shortestWalk } from './search.js';
import { distance, gapOf, moved, stepTowards } from './tiles.js';
import type { Move, PuzzleOptions, Tiles } from './types.js';

/** A row or column to finish, and the step from it into the part of the board that is left. */
interface Line {
  readonly homes: readonly number[];
  readonly inward: number;
}

const range = (length: number) => [...Array(length).keys()];

/** As people solve it: row by row, and the last two rows column by column. Four places remain. */
function linesOf({ rows, cols }: PuzzleOptions): Line[] {
  const corner = (rows - 2) * cols;
  return [
    ...range(rows - 2).map((row) => ({
      homes: range(cols).map((col) => row * cols + col),
      inward: cols,
    })),
    ...range(cols - 2).map((col) => ({ homes: [corner + col, corner + cols + col], inward: 1 })),
  ];
}

/** The gap's way to the next tile's being at home, which leaves the earlier ones there. */
function nextWalk(tiles: Tiles, options: PuzzleOptions): number[] {
  const { cols } = options;
  const lines = linesOf(options);
  const order = lines.flatMap(({ homes }) => homes);
  const index = order.findIndex((home) => tiles[home] !== home);
  const home = order[index];
  const line = lines.find(({ homes }) => homes.at(-1) === home);

  function walk(
    locked: readonly number[],
    homes: readonly number[],
    within?: number[],
    goals = homes,
  ) {
    const isFree = (place: number) => place in tiles && !locked.includes(place);
    const neighbours = tiles.map((_, at) =>
      [at - cols, at - 1, at + 1, at + cols].filter(
        (to) => isFree(to) && distance(at, to, cols) === 1,
      ),
    );
    const errands = homes.map((one) => ({ from: tiles.indexOf(one), within }));
    return shortestWalk(neighbours, gapOf(tiles), errands, (places) =>
      places.every((place, at) => place === homes[at] || place === goals[at]),
    );
  }

  if (home === undefined)
    return walk(
      order,
      range(tiles.length - 1).filter((one) => !order.includes(one)),
    );
  const placed = order.slice(0, index);
  if (!line) return walk(placed, [home]);

  // The last tile of a line is brought beside its home, and then goes in together with the one before.
  const approach = walk(placed, [home], undefined, [home + line.inward]);
  if (approach.length) return approach;
  const pair = line.homes.slice(-2);
  const corner = range(3).flatMap((depth) => pair.map((one) => one + depth * line.inward));
  return walk(placed.slice(0, -1), pair, corner);
}

/** Steps of the gap in one direction are one move. */
function toMoves(gap: number, walk: readonly number[], cols: number): Move[] {
  const moves: Move[] = [];
  for (const next of walk) {
    const last = moves.at(-1);
    if (last && stepTowards(last.to, next, cols)) moves[moves.length - 1] = { ...last, from: next };
    else moves.push({ from: next, to: last?.from ?? gap });
  }
  return moves;
}

/** The moves that make the next piece of progress. None, for a board that is solved. */
export function plan(tiles: Tiles, options: PuzzleOptions): Move[] {
  if (options.mode === 'slide')
    return toMoves(gapOf(tiles), nextWalk(tiles, options), options.cols);
  const to = tiles.findIndex((home, position) => home !== position);
  return to < 0 ? [] : [{ from: tiles.indexOf(to), to }];
}

/**
 * Gives the next move for any board of one shape. It remembers its plan, which may disturb a tile
 * for a while: planning afresh at each step would put that tile back, and so go round in circles.
 */
export function adviser(options: PuzzleOptions): (tiles: Tiles) => Move | undefined {
  const advice = new Map<string, Move>();
  return (tiles) => {
    if (!advice.has(tiles.join())) {
      advice.clear();
      plan(tiles, options).reduce((board, move) => {
        advice.set(board.join(), move);
        return moved(board, move, options);
      }, tiles);
    }
    return advice.get(tiles.join());
  };
}
