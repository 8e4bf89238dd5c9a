import { lookOf } from '../../../deck/face-look.js';
import type { Rules } from '../../rules.js';
import { pairAt } from '../state.js';
import type { Board, Memory } from '../types.js';
import { atPar } from './at-par.js';

const known = new WeakMap<Board, readonly (0 | 1)[]>();

/** For each card, 0 if it is its pair's face and 1 if it is the match. Twins get one each. */
export function sidesOn(board: Board): readonly (0 | 1)[] {
  const cached = known.get(board);
  if (cached) return cached;
  const sides: (0 | 1)[] = [];
  board.cards.forEach(({ face }, index) => {
    if (index in sides) return;
    const partner = board.cards.findIndex(
      (_, other) => other > index && !(other in sides) && pairAt(board, [index, other]),
    );
    const pair = pairAt(board, [index, partner]);
    // A spare is an answer.
    if (!pair) sides[index] = 1;
    else [sides[index], sides[partner]] = lookOf(pair.face) === lookOf(face) ? [0, 1] : [1, 0];
  });
  known.set(board, sides);
  return sides;
}

const expectations = new Map<number, number>();

/**
 * The moves that a perfect memory needs on average when the backs tell the sides apart, with `a`
 * cards of one side and `b` of the other known and none of them a pair. It begins on the side that
 * it knows less of, where a new card is likelier to have a known partner.
 */
export function sidedPar(pairs: number, a = 0, b = 0): number {
  if (a > b) return sidedPar(pairs, b, a);
  if (!pairs) return 0;
  const key = (pairs * 128 + a) * 128 + b;
  const cached = expectations.get(key);
  if (cached) return cached;

  const after = (chance: number, rest: () => number) => (chance > 0 ? chance * rest() : 0);
  const strangers = pairs - a - b;
  const second = () =>
    after(1 / (pairs - b), () => sidedPar(pairs - 1, a, b)) +
    after(a / (pairs - b), () => 1 + sidedPar(pairs - 1, a, b)) +
    after((strangers - 1) / (pairs - b), () => sidedPar(pairs, a + 1, b + 1));
  const moves =
    1 +
    after(b / (pairs - a), () => sidedPar(pairs - 1, a, b - 1)) +
    after(strangers / (pairs - a), second);
  expectations.set(key, moves);
  return moves;
}

/** The two sides of a pair have different backs. */
export const withSides = (rules: Rules<Memory>): Rules<Memory> => ({
  ...rules,
  view(state, seat) {
    const view = rules.view(state, seat);
    const { sides, faceUp, preview } = state.options;
    if (!sides) return view;
    const cards = view.cards.map((card, index) => ({ ...card, side: sidesOn(state.board)[index] }));
    return faceUp || preview
      ? { ...view, cards }
      : atPar({ ...view, cards }, () => Math.ceil(sidedPar(view.pairs)));
  },
});
