import type { MemoryView } from '../memory/types.js';
import type { Deal } from './deal.js';
import { boardId, boardOf, boardRules, isDone, stateOf, type Run } from './run.js';
import type { Finish, PupilBoard } from './types.js';

export const pupilBoardOf = (deal: Deal, run: Run): PupilBoard => ({
  id: boardId(run),
  number: run.step + 1,
  boards: run.boards.length,
  found: run.found,
  turnBackAt: run.turnBackAt || undefined,
  waitUntil: run.waitUntil || undefined,
  media: boardOf(deal, run).media,
});

/** The board as its pupil may know it. It names each field that may leave, so `revealed` never does. */
export function viewOf(deal: Deal, run: Run, time: number, finish?: Finish): MemoryView {
  const { cards, pairs, found, moves, flips, faceUp, turned, wrong, note } = boardRules.view(
    stateOf(deal, run, time),
    0,
  );
  const won = isDone(deal, run);
  return {
    phase: won ? 'won' : finish ? 'lost' : 'playing',
    turn: 0,
    seat: 0,
    cards,
    pairs,
    found,
    moves,
    flips,
    seconds: finish?.seconds ?? 0,
    relaxed: false,
    faceUp,
    turned,
    wrong,
    note,
    outcome: finish && {
      won,
      moves,
      flips,
      seconds: finish.seconds,
      par: deal.total,
      score: null,
      stars: 0,
      grade: finish.grade,
      missed: finish.missed,
    },
  };
}
