import { shuffle } from '../../deck/pile.js';
import type { Random } from '../../deck/random.js';
import { memory } from '../memory/memory.js';
import { faceUp } from '../memory/modes/face-up.js';
import { phaseOf } from '../memory/state.js';
import type { MemoryEvent, MemoryState } from '../memory/types.js';
import type { Deal, RaceBoard } from './deal.js';
import type { PupilAction, RaceRefusal } from './types.js';

/** One pupil's way through one round. It is stored with each move, so it holds only numbers. */
export interface Run {
  readonly round: number;
  /** The deal's boards in this pupil's order, and how many of them came before the present one. */
  readonly boards: readonly number[];
  readonly step: number;
  /** For each place of the present board, which of its cards lies there. */
  readonly layout: readonly number[];
  readonly turned: readonly number[];
  readonly matched: readonly number[];
  /** Face down, the cards that have shown. */
  readonly seen: readonly number[];

  readonly found: number;
  readonly flips: number;
  /** Places in the deal's pairs. */
  readonly missed: readonly number[];
  /** Goes up with each guess, and down with each pair. */
  readonly guesses: number;

  // These are times on the race's clock.
  readonly beganAt: number;
  readonly foundAt: number;
  readonly turnBackAt: number;
  readonly waitUntil: number;
}

export interface RunStep {
  readonly run: Run;
  readonly events: readonly MemoryEvent[];
}

export type Flip = Extract<PupilAction, { type: 'flip' }>;

/** Each guess in a row waits `step` milliseconds longer, so one slip is cheap and trying every card is not. */
const WAITS = { faceUp: { step: 2_000, most: 4 }, faceDown: { step: 1_000, most: 3 } };
const [FACE_UP, FACE_DOWN] = [{ faceUp: true }, {}];
/** The board's own clock stands here, late enough that no second tap counts as half of a double tap. */
const STANDING = 1_000;

export const boardRules = faceUp(memory);

export const boardId = ({ round, step }: Run): number => 1_000 * round + step;

export const isDone = (deal: Deal, run: Run): boolean => run.found === deal.total;

export function boardOf(deal: Deal, { boards, step }: Pick<Run, 'boards' | 'step'>): RaceBoard {
  const board = deal.boards[boards[step] ?? -1];
  if (!board) throw new RangeError('This run is of another deal.');
  return board;
}

function laidOut(deal: Deal, boards: readonly number[], step: number, random: Random) {
  const layout = shuffle([...boardOf(deal, { boards, step }).cards.keys()], random);
  return { boards, step, layout, turned: [], matched: [], seen: [] };
}

export const beginRun = (deal: Deal, round: number, time: number, random: Random): Run => ({
  round,
  ...laidOut(deal, shuffle([...deal.boards.keys()], random), 0, random),
  found: 0,
  flips: 0,
  missed: [],
  guesses: 0,
  beganAt: time,
  foundAt: time,
  turnBackAt: 0,
  waitUntil: 0,
});

/** The present board, as the memory game's rules take it. */
export function stateOf(deal: Deal, run: Run, time: number): MemoryState {
  const { cards, pairs, pile, spares } = boardOf(deal, run);
  const laid = run.layout.map((card) => cards[card]).filter((card) => card !== undefined);
  return {
    options: deal.faceUp ? FACE_UP : FACE_DOWN,
    board: { cards: laid, pairs, pile, spares },
    time: STANDING,
    started: true,
    paused: false,
    flips: run.flips,
    turned: run.turnBackAt && time >= run.turnBackAt ? [] : run.turned,
    found: run.matched,
    seen: run.seen,
    missed: [],
  };
}

/** Face down, a wrong pair is bad luck unless its second card had shown before. */
function afterWrongPair(deal: Deal, run: Run, state: MemoryState, index: number, time: number) {
  const { places } = boardOf(deal, run);
  const { step, most } = deal.faceUp ? WAITS.faceUp : WAITS.faceDown;
  const isGuess = deal.faceUp || run.seen.includes(index);
  const guesses = isGuess ? Math.min(run.guesses + 1, most) : run.guesses;
  const wait = isGuess ? guesses * step : 0;
  return {
    missed: [...new Set([...run.missed, ...state.missed.flatMap((key) => places[key] ?? [])])],
    guesses,
    turnBackAt: time + Math.max(wait, (state.turnBackAt ?? 0) - state.time),
    waitUntil: wait && time + wait,
  };
}

export function afterFlip(
  deal: Deal,
  before: Run,
  { board, index, first }: Flip,
  time: number,
  random: Random,
): RunStep | { refused: RaceRefusal } {
  if (isDone(deal, before)) return { refused: 'phase' };
  if (time < before.waitUntil) return { refused: 'wait' };
  const chosen = before.turned.length === 1 ? before.turned[0] : undefined;
  if (board !== boardId(before) || first !== chosen) return { refused: 'stale' };

  const step = boardRules.apply(stateOf(deal, before, time), 0, { type: 'flip', index }, random);
  if ('refused' in step) return { refused: step.refused === 'up' ? 'up' : 'card' };
  const { state } = step;
  // The end of a board is not that of the round.
  const events = step.events.filter(({ type }) => type !== 'end');
  const run: Run = {
    ...before,
    turned: state.turned,
    matched: state.found,
    seen: deal.faceUp ? before.seen : state.seen,
    flips: state.flips,
    turnBackAt: 0,
    waitUntil: 0,
  };
  if (state.turned.length < 2) return { run, events };
  if (state.found.length === before.matched.length)
    return { run: { ...run, ...afterWrongPair(deal, before, state, index, time) }, events };

  const guesses = Math.max(0, run.guesses - 1);
  const scored = { ...run, found: run.found + 1, foundAt: time, guesses };
  const goesOn = phaseOf(state) === 'won' && !isDone(deal, scored);
  return {
    run: goesOn ? { ...scored, ...laidOut(deal, run.boards, run.step + 1, random) } : scored,
    events,
  };
}
