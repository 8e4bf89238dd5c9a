import { score, stars } from '../../score.js';
import type { MemoryView } from '../types.js';

/** The same view, with a finished game scored against another par. */
export function atPar(view: MemoryView, parOf: () => number): MemoryView {
  const { outcome } = view;
  if (!outcome) return view;
  const par = parOf();
  const points = score(par, outcome.moves, outcome.seconds);
  return {
    ...view,
    outcome: { ...outcome, par, ...(outcome.stars && { score: points, stars: stars(points) }) },
  };
}
