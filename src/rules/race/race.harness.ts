import type { Deck } from '../../deck/deck.js';
import type { Random } from '../../deck/random.js';
import type { MemoryView } from '../memory/types.js';
import type { Deal } from './deal.js';
import { afterFlip, beginRun, boardId, isDone, type Run } from './run.js';
import { viewOf } from './view.js';

/** Each word pairs with itself in capitals, or with its twin. */
export const deckOf = (count: number, areTwins = false): Deck => ({
  version: 1,
  cards: Array.from({ length: count }, (_, index) => ({
    id: `id-${index}`,
    face: { text: `word-${index}.` },
    ...(!areTwins && { match: { text: `WORD-${index}.` } }),
    note: `note-${index}`,
  })),
});

export const chosenIn = ({ turned }: Pick<Run, 'turned'>): number | undefined =>
  turned.length === 1 ? turned[0] : undefined;

export const flipOf = (run: Run, index: number) =>
  ({ type: 'flip', board: boardId(run), index, first: chosenIn(run) }) as const;

export const openIn = ({ cards }: MemoryView): number[] =>
  [...cards.keys()].filter((index) => cards[index]?.state !== 'matched');

/** Chooses a card from what a pupil is shown. */
export type Player = (view: MemoryView, board: number) => number;

/** Plays a round with a tap every `pace` milliseconds, and never taps during a wait. */
export function playRound(deal: Deal, player: Player, pace: number, random: Random): Run {
  let [run, time] = [beginRun(deal, 1, 0, random), 0];
  while (!isDone(deal, run)) {
    const index = player(viewOf(deal, run, time), boardId(run));
    time = Math.max(time + pace, run.waitUntil);
    const step = afterFlip(deal, run, flipOf(run, index), time, random);
    if ('refused' in step) throw new Error(step.refused);
    run = step.run;
  }
  return run;
}

/** Knows the words of `deckOf`, and remembers each card that has shown. */
export function knower(): Player {
  const boards = new Map<number, (string | undefined)[]>();
  return (view, board) => {
    const words = boards.get(board) ?? [];
    boards.set(board, words);
    view.cards.forEach(({ face }, index) => (words[index] ??= face?.text?.toLowerCase()));
    const [open, first] = [openIn(view), chosenIn(view)];
    const partnerOf = (card: number) =>
      open.find((other) => other !== card && words[card] && words[other] === words[card]);
    const known =
      first === undefined ? open.find((card) => partnerOf(card) !== undefined) : partnerOf(first);
    return known ?? open.find((card) => !words[card]) ?? -1;
  };
}
