import { pairsOn } from '../memory/state.js';
import type { CardView, MemoryView } from '../memory/types.js';
import type { Deal, RaceBoard } from './deal.js';
import { boardId, boardOf, isDone, pairIn, type Run } from './run.js';
import type { Finish, PupilBoard } from './types.js';

const DOWN: CardView = { state: 'down' };

/** A class shares these, so a card that has not changed is the same object and costs an update nothing. */
const known = new WeakMap<RaceBoard, Record<'up' | 'matched', readonly CardView[]>>();

function cardViewsOf(board: RaceBoard) {
  const all = (state: 'up' | 'matched') => board.cards.map(({ face }) => ({ state, face }));
  let views = known.get(board);
  if (!views) known.set(board, (views = { up: all('up'), matched: all('matched') }));
  return views;
}

export const pupilBoardOf = (deal: Deal, run: Run): PupilBoard => ({
  id: boardId(run),
  number: run.step + 1,
  boards: run.boards.length,
  found: run.found,
  turnBackAt: run.turnBackAt || undefined,
  waitUntil: run.waitUntil || undefined,
  media: boardOf(deal, run).media,
});

/** The board as its pupil may know it at this time. */
export function viewOf(deal: Deal, run: Run, time: number, finish?: Finish): MemoryView {
  const { layout, flips } = run;
  const board = boardOf(deal, run);
  const { up, matched } = cardViewsOf(board);
  const turned = run.turnBackAt && time >= run.turnBackAt ? [] : run.turned;
  const cards = layout.map((card) => (deal.faceUp ? (up[card] ?? DOWN) : DOWN));
  for (const place of turned) cards[place] = up[layout[place] ?? -1] ?? DOWN;
  for (const place of run.matched) cards[place] = matched[layout[place] ?? -1] ?? DOWN;
  const pair = turned.length === 2 ? pairIn(deal, run, turned) : undefined;
  const moves = Math.floor(flips / 2);
  const won = isDone(deal, run);
  return {
    phase: won ? 'won' : finish ? 'lost' : 'playing',
    turn: 0,
    seat: 0,
    cards,
    pairs: pairsOn(board),
    found: run.matched.length / 2,
    moves,
    flips,
    seconds: finish?.seconds ?? 0,
    relaxed: false,
    faceUp: deal.faceUp || undefined,
    turned,
    wrong: turned.length === 2 && !pair,
    note: pair?.note,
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
