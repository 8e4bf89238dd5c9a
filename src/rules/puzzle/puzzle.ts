import { AUTHORITY, type Refusal, type Rules, type Step } from '../rules.js';
import { score, stars } from '../score.js';
import { puzzlePar } from './par.js';
import { gapOf, isSolved, moved, scramble, stepTowards } from './tiles.js';
import type {
  Move,
  Puzzle,
  PuzzleAction,
  PuzzleBoard,
  PuzzleOptions,
  PuzzleOutcome,
  PuzzleState,
  PuzzleView,
} from './types.js';

/** A game on this board, before anything has happened. */
export const fresh = (board: PuzzleBoard, options: PuzzleOptions): PuzzleState => ({
  options,
  board,
  tiles: board.tiles,
  moves: [],
  hints: 0,
  time: 0,
  started: false,
  paused: false,
});

export const isUnderWay = ({ started, tiles }: PuzzleState): boolean => started && !isSolved(tiles);

const running = (state: PuzzleState) => isUnderWay(state) && !state.paused;

/** A hint costs as much as a move, so that following them all earns no best score. */
function outcomeOf(
  { moves: { length: moves }, hints, time }: PuzzleState,
  par: number,
): PuzzleOutcome {
  const seconds = time / 1000;
  const points = score(par, moves + hints, seconds);
  return { won: true, moves, hints, seconds, par, score: points, stars: stars(points) };
}

function view(state: PuzzleState): PuzzleView {
  const { options, board, tiles, hints, hint } = state;
  const total = tiles.length - Number(options.mode === 'slide');
  const par = puzzlePar(board.tiles, options);
  const won = isSolved(tiles);
  return {
    ...options,
    phase: won ? 'won' : state.paused ? 'paused' : 'playing',
    picture: board.picture,
    tiles,
    placed: tiles.filter((home, position) => home === position && home < total).length,
    total,
    moves: state.moves.length,
    hints,
    hint,
    par,
    seconds: state.time / 1000,
    outcome: won ? outcomeOf(state, par) : undefined,
  };
}

/** A slide may name the gap, the place that its first tile goes to, or neither. */
function legalMove({ tiles, options }: PuzzleState, from: number, to?: number): Move | undefined {
  const isPlace = (position = -1) => Number.isInteger(position) && position in tiles;
  if (!isPlace(from) || from === to) return undefined;
  if (options.mode === 'swap') return isPlace(to) ? { from, to: to as number } : undefined;
  const gap = gapOf(tiles);
  const step = stepTowards(from, gap, options.cols);
  return step && [undefined, gap, from + step].includes(to) ? { from, to: gap } : undefined;
}

function play(before: PuzzleState, move: Move, undone: boolean): Step<Puzzle> {
  const tiles = moved(before.tiles, move, before.options);
  const moves = undone ? before.moves.slice(0, -1) : [...before.moves, move];
  const state = { ...before, tiles, moves, hint: undefined, started: true };
  const { outcome } = view(state);
  const event = { type: 'move', ...move, undone } as const;
  return { state, events: outcome ? [event, { type: 'end', ...outcome }] : [event] };
}

function act(state: PuzzleState, action: PuzzleAction): Step<Puzzle> | undefined {
  if (action.type === 'move' || action.type === 'hint') {
    const move = legalMove(state, action.from, action.to);
    if (!move || action.type === 'move') return move && play(state, move, false);
    // The same advice is not paid for twice.
    const hints = state.hints + Number(!state.hint);
    return {
      state: { ...state, hint: move, hints, started: true },
      events: [{ type: 'hint', ...move }],
    };
  }
  if (action.type !== 'back') return { state: { ...state, paused: !state.paused }, events: [] };
  const last = state.moves.at(-1);
  return last && play(state, { from: last.to, to: last.from }, true);
}

/** The rules of the picture puzzle. The picture is the first face of the deck. */
export const puzzle: Rules<Puzzle> = {
  setup: ([{ cards }], options, random) =>
    fresh({ picture: cards[0]?.face ?? {}, tiles: scramble(options, random) }, options),

  apply(state, seat, action): Step<Puzzle> | Refusal {
    if (seat !== (action.type === 'tick' ? AUTHORITY : 0)) return { refused: 'seat' };
    if (action.type === 'tick') {
      const { time } = action;
      return running(state) && time >= state.time
        ? { state: { ...state, time }, events: [] }
        : { refused: 'time' };
    }
    if (isSolved(state.tiles) || state.paused !== (action.type === 'resume'))
      return { refused: 'phase' };
    return act(state, action) ?? { refused: 'move' };
  },

  due: () => undefined,
  view,
  running,
};
