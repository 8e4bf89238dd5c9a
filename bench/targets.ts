import { BUDGETS } from '../scripts/budgets.js';
import type { Figures } from './compare.js';
import { figure } from './markdown.js';

const MAX_BYTES = BUDGETS['dist/embed/memory-game.js'];
export const FRAME = 16.7;
export const FACE_SHOWING = 130;
/** The most that a page's cold start may take, in times the bare grid's, with 16 cards. */
export const COLD_START = {
  bareTag: 1.3,
  childList: 1.4,
  faceUp: 1.45,
  csv: 1.8,
  assignment: 1.9,
  served: 1.7,
};

export interface Verdict {
  readonly target: string;
  readonly measured: string;
  readonly met: boolean;
}

const difference = (time: number) => `${time < 0 ? '' : '+'}${figure(time, 1)} ms`;

/** Times are judged only against the bare grid of the same run, since machines differ. */
function againstFloor(cards: number, own: Figures, floor: Figures): Verdict[] {
  const maxRatio = cards > 16 ? 1.5 : COLD_START.bareTag;
  const ratio = own.cold / floor.cold;
  const lag = own.response - floor.response;
  return [
    {
      target: `Cold start at most ${maxRatio} times the bare grid's`,
      measured: `${figure(ratio, 2)} times`,
      met: ratio <= maxRatio,
    },
    {
      target: `First response within ${FRAME} ms of the bare grid's`,
      measured: difference(lag),
      met: lag <= FRAME,
    },
    {
      target: `Face showing within ${FACE_SHOWING} ms`,
      measured: `${figure(own.showing)} ms`,
      met: own.showing <= FACE_SHOWING,
    },
  ];
}

export const judge = (cards: number, own: Figures, floor?: Figures): Verdict[] => [
  {
    target: `One request of at most ${figure(MAX_BYTES)} bytes`,
    measured: `${own.requests}, of ${figure(own.bytes)} bytes`,
    met: own.requests === 1 && own.bytes <= MAX_BYTES,
  },
  ...(floor ? againstFloor(cards, own, floor) : []),
  { target: 'No tap lost', measured: `${own.mostLost} in the worst run`, met: own.mostLost === 0 },
];
