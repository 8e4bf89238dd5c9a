import { par } from '../../rules/memory/par.js';

/** The boards, in pairs. */
export const SIZES = [2, 3, 4, 5, 6, 8, 10] as const;

/** A board that was won, or else left for other pictures. */
export interface Played {
  readonly won: boolean;
  readonly pairs?: number;
  readonly moves: number;
}

/** A win's moves, as a multiple of par. Tapping at random takes about 1.8 at 3 pairs, and 2.7 at 4. */
const [EASY, HARD, FAR_TOO_HARD] = [1.25, 1.8, 3];

/** One easy win can be luck. */
const EASY_WINS_TO_GROW = 2;

/** How many pairs to deal after these boards, oldest first. */
export function sizeAfter(boards: readonly Played[]): number {
  let step = 0;
  let easyWins = 0;
  const move = (steps: number) => {
    step = Math.min(SIZES.length - 1, Math.max(0, step + steps));
    easyWins = 0;
  };
  for (const { won, pairs = 0, moves } of boards) {
    const effort = moves / par(pairs);
    // A deck of few pictures cannot fill the board, and so says nothing of a larger one.
    const isFull = pairs >= (SIZES[step] ?? 0);
    // A board can be far too large after an older child's turn.
    if (!won || effort >= FAR_TOO_HARD) move(-2);
    else if (effort >= HARD) move(-1);
    else if (effort > EASY) easyWins = 0;
    else if (isFull && ++easyWins === EASY_WINS_TO_GROW) move(1);
  }
  return SIZES[step] ?? SIZES[0];
}
