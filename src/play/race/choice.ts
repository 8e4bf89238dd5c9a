import type { MemoryView } from '../../rules/memory/types.js';

/** How the taps that the server has yet to answer will leave a board, as far as a page can tell. */
export interface Choice {
  /** The card that the next tap is to pair with. */
  readonly first?: number;
  /** The cards of whole moves, which wait to be judged. */
  readonly awaited: readonly number[];
}

export function choiceAfter(
  { turned, faceUp }: Pick<MemoryView, 'turned' | 'faceUp'>,
  taps: readonly number[],
): Choice {
  let first = turned.length === 1 ? turned[0] : undefined;
  const awaited: number[] = [];
  for (const index of taps) {
    if (first === undefined) first = index;
    else if (first !== index) {
      awaited.push(first, index);
      first = undefined;
    } else if (faceUp) first = undefined;
  }
  return { first, awaited };
}
