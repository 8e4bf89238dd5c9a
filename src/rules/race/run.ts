import type { Card } from '../../deck/deck.js';
import { shuffle } from '../../deck/pile.js';
import type { Random } from '../../deck/random.js';
import { pairKey } from '../memory/deal.js';
import { memory } from '../memory/memory.js';
import { withFaceUp } from '../memory/modes/face-up.js';
import { pairsOn } from '../memory/state.js';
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
const boardRules = withFaceUp(memory);

export const boardId = ({ round, step }: Run): number => 1_000 * round + step;

export const isDone = (deal: Deal, run: Run): boolean => run.found === deal.total;

export function boardOf(deal: Deal, { boards, step }: Pick<Run, 'boards' | 'step'>): RaceBoard {
  const board = deal.boards[boards[step] ?? -1];
  if (!board) throw new RangeError('This run is of another deal.');
  return board;
}

const layoutOf = ({ cards }: RaceBoard, random: Random) => shuffle([...cards.keys()], random);

export function beginRun(deal: Deal, round: number, time: number, random: Random): Run {
  const boards = shuffle([...deal.boards.keys()], random);
  return {
    round,
    boards,
    step: 0,
    layout: layoutOf(boardOf(deal, { boards, step: 0 }), random),
    turned: [],
    matched: [],
    seen: [],
    found: 0,
    flips: 0,
    missed: [],
    guesses: 0,
    beganAt: time,
    foundAt: time,
    turnBackAt: 0,
    waitUntil: 0,
  };
}

/** The pair that the cards at these two places make, if they do. */
export function pairIn(
  deal: Deal,
  run: Run,
  [a = -1, b = -1]: readonly number[],
): Card | undefined {
  const { cards, pairs } = boardOf(deal, run);
  const lookAt = (place: number) => cards[run.layout[place] ?? -1]?.look ?? -1;
  return pairs[pairKey(lookAt(a), lookAt(b))];
}

/** The present board, as the memory game's rules take it. */
export function stateOf(deal: Deal, run: Run): MemoryState {
  const board = boardOf(deal, run);
  const cards = run.layout.flatMap((card) => board.cards[card] ?? []);
  return {
    options: { faceUp: deal.faceUp },
    board: { ...board, cards },
    time: 0,
    started: true,
    paused: false,
    flips: run.flips,
    turned: run.turned,
    found: run.matched,
    seen: run.seen,
    missed: [],
  };
}

/**
 * The memory game says which pairs are missed, and how long the two cards take to read. Face down, a wrong
 * pair is bad luck, and no guess, unless its second card had shown before.
 */
function costOfWrongPair(deal: Deal, run: Run, index: number, time: number, random: Random) {
  const step = boardRules.apply(stateOf(deal, run), 0, { type: 'flip', index }, random);
  if ('refused' in step) throw new RangeError('This run is of another deal.');
  const { missed, turnBackAt = 0, time: charged } = step.state;
  const { places } = boardOf(deal, run);
  const waits = deal.faceUp ? WAITS.faceUp : WAITS.faceDown;
  const isGuess = deal.faceUp || run.seen.includes(index);
  const guesses = isGuess ? Math.min(run.guesses + 1, waits.most) : run.guesses;
  const wait = isGuess ? guesses * waits.step : 0;
  return {
    missed: [...new Set([...run.missed, ...missed.flatMap((key) => places[key] ?? [])])],
    guesses,
    turnBackAt: time + Math.max(wait, turnBackAt - charged),
    waitUntil: wait && time + wait,
  };
}

function withPair(deal: Deal, before: Run, time: number, random: Random): Run {
  const run = {
    ...before,
    matched: before.matched.concat(before.turned),
    found: before.found + 1,
    foundAt: time,
    guesses: Math.max(0, before.guesses - 1),
  };
  if (run.matched.length < 2 * pairsOn(boardOf(deal, run)) || isDone(deal, run)) return run;
  const step = run.step + 1;
  const layout = layoutOf(boardOf(deal, { boards: run.boards, step }), random);
  return { ...run, step, layout, turned: [], matched: [], seen: [] };
}

/** This runs for every tap of every pupil, so only a wrong pair takes the long way through `stateOf`. */
export function afterFlip(
  deal: Deal,
  before: Run,
  { board, index, first }: Flip,
  time: number,
  random: Random,
): RunStep | { refused: RaceRefusal } {
  const { layout, turned, seen, flips } = before;
  if (isDone(deal, before)) return { refused: 'phase' };
  if (time < before.waitUntil) return { refused: 'wait' };
  if (board !== boardId(before) || first !== (turned.length === 1 ? turned[0] : undefined))
    return { refused: 'stale' };
  const face = boardOf(deal, before).cards[layout[index] ?? -1]?.face;
  if (!face) return { refused: 'card' };
  if (index === first && deal.faceUp)
    return { run: { ...before, turned: [], flips: flips - 1 }, events: [] };
  if (index === first || before.matched.includes(index)) return { refused: 'up' };

  const flipped = { type: 'flip', index, face } as const;
  const indices = first === undefined ? [index] : [first, index];
  const run: Run = {
    ...before,
    turned: indices,
    seen: deal.faceUp || seen.includes(index) ? seen : [...seen, index],
    flips: flips + 1,
    turnBackAt: 0,
    waitUntil: 0,
  };
  if (first === undefined) return { run, events: [flipped] };

  const pair = pairIn(deal, run, indices);
  return pair
    ? {
        run: withPair(deal, run, time, random),
        events: [flipped, { type: 'match', indices, pair }],
      }
    : {
        run: { ...run, ...costOfWrongPair(deal, before, index, time, random) },
        events: [flipped, { type: 'mismatch', indices }],
      };
}
